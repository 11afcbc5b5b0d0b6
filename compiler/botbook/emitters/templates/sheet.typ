// Lays out one cheat sheet. All text arrives as JSON strings, so none of it is read as markup.
#let sheet = json(bytes(sys.inputs.sheet))
#let ink = rgb("#1d2b3a")
#let faint = luma(70)
#let colours = (pay: rgb("#9c1c1c"), get: rgb("#14508c"))

#set document(title: sheet.title + ": " + sheet.label, date: none)
#set text(font: "Libertinus Serif", size: 8.5pt, lang: "en", hyphenate: false, number-type: "lining")
#set par(leading: 0.42em, spacing: 0.55em)
#set block(spacing: 0.55em)
#set columns(gutter: 4mm)

// Pay is a square box, get a round one, and forced is solid black: none of it needs colour.
#let tag(direction, amount) = {
  let colour = colours.at(direction, default: black)
  let short = amount.len() < 4
  box(
    stroke: 0.6pt + colour,
    radius: if direction == "get" { 5pt } else { 0pt },
    fill: if direction == "get" { rgb("#dbe7f5") },
    inset: (x: 2.4pt),
    outset: (y: 1.5pt),
    text(weight: "bold", fill: colour, direction + if short { " " + amount }),
  )
  if not short [ #amount:]
}
#let forced = box(fill: black, inset: (x: 2.4pt), outset: (y: 1.8pt), text(weight: "bold", fill: white)[forced])

#set page(
  paper: sys.inputs.paper,
  margin: (x: 9mm, top: 9mm, bottom: 13mm),
  columns: 3,
  footer-descent: 25%,
  footer: context text(size: 7pt, fill: faint)[
    #sheet.credits \
    #sheet.label · Rules version #sheet.version · † marks our reading, which the site explains
    #h(1fr) #counter(page).display("1 of 1", both: true)
  ],
)

#let flags(part) = {
  if part.assumed [†]
  for remark in part.remarks [ #emph(remark)]
}

#let favor(item) = {
  let words = item.text
  if item.forced [#forced ]
  if item.prices.len() == 1 and item.prices.first().when == "" {
    [#tag(item.prices.first().direction, item.prices.first().amount) #words#flags(item)]
  } else {
    [#words#flags(item) \ ]
    item.prices.map(price => box[#tag(price.direction, price.amount) #emph(price.when)]).join([#h(3pt) ])
  }
}

#let items(listed, numbered: false) = {
  let number = 0
  // Cases count their own steps, so a step beside them would start again at 1.
  let branches = listed.any(item => item.items.any(each => each.style == "case"))
  for item in listed {
    let counts = numbered and not branches and item.style == "step"
    number += int(counts)
    let marker = if counts [#number.] else if item.style == "step" [•]
    let body = if item.style == "favor" { favor(item) } else if item.style == "case" {
      [#emph(item.text)#flags(item)]
    } else [#item.text#flags(item)]
    let indent = if counts { 9pt } else if marker == none { 0pt } else { 5.5pt }
    block(sticky: item.items.len() > 0, breakable: false, inset: (left: indent), above: if item.style == "favor" { 0.66em } else { 0.5em }, {
      if marker != none { place(dx: -indent, marker) }
      body
    })
    if item.items.len() > 0 {
      block(inset: (left: calc.max(indent, 3pt)), above: 0.5em, items(item.items, numbered: item.numbered))
    }
  }
}

#let grid-of(rows) = {
  let width = rows.first().map(cell => cell.span).sum()
  let upright = width == 2 and rows.all(row => row.first().head and not row.last().head)
  block(breakable: rows.len() > 8, table(
    columns: if upright and rows.len() > 8 { (2fr, 3fr) } else if upright { (auto, 1fr) } else { (auto,) * width },
    align: if upright { left } else { center + horizon },
    inset: (x: if width > 6 { 1.6pt } else { 2.6pt }, y: 2.3pt),
    stroke: 0.35pt + luma(120),
    ..rows.flatten().map(cell => table.cell(
      colspan: cell.span,
      breakable: false,
      fill: if cell.head { luma(238) },
      cell.text,
    )),
  ))
}

#let show-block(part, cited) = {
  if part.keyword == "rule" {
    block(sticky: true, above: 0.8em)[
      #text(weight: "bold", fill: ink, part.title)#flags(part)
      #if part.source != cited [#h(1fr) #box(text(size: 7pt, fill: faint, part.source))]
    ]
    if part.text != "" { block(sticky: true, part.text) }
    items(part.items)
  } else {
    let name = text(weight: "semibold", style: "italic", part.title + if part.text != "" or part.items.len() > 0 { ":" })
    block(sticky: part.table.len() + part.items.len() > 0, breakable: false, above: 0.66em)[#name #part.text#flags(part)]
    if part.table.len() > 0 { grid-of(part.table) }
    items(part.items)
  }
}

#place(top, scope: "parent", float: true, clearance: 2.5mm, block(width: 100%, stroke: (bottom: 0.8pt + ink), inset: (bottom: 3.5pt))[
  #text(size: 14pt, weight: "bold", fill: ink, sheet.label) #h(4pt) #text(size: 10pt, sheet.title)
  #if sheet.has_favors [#h(1fr) #tag("pay", "") you pay #h(3pt) #tag("get", "") you get #h(3pt) #forced not optional]
])

#for section in sheet.sections {
  block(sticky: true, width: 100%, fill: ink, inset: (x: 3pt, y: 2.8pt), above: 1em, text(fill: white)[#text(size: 9.5pt, weight: "bold", section.title) #h(1fr) #box(text(size: 7pt, section.source.trim(", " + section.title, at: end)))])
  for group in section.groups {
    if group.when == "" {
      for part in group.blocks { show-block(part, section.source) }
    } else {
      block(sticky: true, width: 100%, fill: luma(225), inset: (x: 3pt, y: 2.2pt), above: 0.75em, below: 0pt, text(weight: "bold", style: "italic", group.when))
      block(stroke: (left: 1.2pt + luma(190)), inset: (left: 3.5pt, top: 4pt), outset: (left: -0.6pt), above: 0pt, width: 100%, for part in group.blocks { show-block(part, section.source) })
    }
  }
}
