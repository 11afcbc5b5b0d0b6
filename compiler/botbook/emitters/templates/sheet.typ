// Lays out one cheat sheet. All text arrives as JSON strings, so none of it is read as markup.
#let sheet = json(bytes(sys.inputs.sheet))
// A short sheet has room for larger type.
#let zoom = if sheet.is_short { 1.25 } else { 1 }
#let ink = rgb("#1d2b3a")
#let faint = luma(70)
#let colours = (pay: rgb("#9c1c1c"), get: rgb("#14508c"))

#set document(title: sheet.title + ": " + sheet.label, date: none)
#set text(font: ("Libertinus Serif", ..sheet.fonts), size: 8.5pt * zoom, lang: "en", hyphenate: false, number-type: "lining")
#set par(leading: 0.35em, spacing: 0.42em)
#set block(spacing: 0.42em)
#set columns(gutter: 3mm)

#let rich(words) = if type(words) == str { words } else {
  for word in words {
    if type(word) == str { word } else {
      box(image(word.icon, format: "svg", height: 0.95em, alt: word.text), baseline: 15%)
      sym.space.nobreak.narrow
      word.text
    }
  }
}

// Pay is a square box, get a round one, and forced is solid black: none of it needs colour.
#let tag(direction, amount, forced: false) = {
  let colour = colours.at(direction, default: black)
  let short = amount.len() < 4 or amount.contains("/")
  box(
    stroke: 0.5pt + if forced { black } else { colour },
    radius: if direction == "get" { 4pt } else { 0pt },
    fill: if forced { black } else if direction == "get" { rgb("#dbe7f5") },
    inset: (x: 1.8pt),
    outset: (y: 1.1pt),
    text(weight: "bold", fill: if forced { white } else { colour }, if forced { "must " } + direction + if short { " " + amount }),
  )
  if not short [ #amount:]
}

#set page(
  paper: sys.inputs.paper,
  margin: (x: 7mm, top: 7mm, bottom: 9.5mm),
  columns: if sheet.is_short { 2 } else { 3 },
  footer-descent: 25%,
  footer: context text(size: 7pt, fill: faint)[
    #sheet.label, version #sheet.version #h(1fr) #sheet.address #h(1fr) #counter(page).display("1/1", both: true)
  ],
)

#let flags(part) = {
  if part.assumed [†]
  for remark in part.remarks [ #emph(remark)]
}

#let tags(item, which: _ => true) = item.prices.filter(which).map(price => {
  tag(price.direction, price.amount, forced: item.forced)
  if price.when != "" [ #emph(price.when)]
}).join[ ]

#let favor(item) = {
  tags(item, which: price => price.when == "")
  [ #rich(item.text)#flags(item) ]
  tags(item, which: price => price.when != "")
}

#let pairs(run) = block(breakable: run.len() > 8, table(
  columns: (1fr, auto, auto),
  stroke: none,
  inset: (x: 2pt, y: 2.1pt),
  align: (left, center, center),
  [], emph(rich(run.first().text)), emph(rich(run.first().twin.text)),
  ..run.map(each => (rich(each.ending), tags(each), tags(each.twin))).flatten(),
))

#let bullet = box(circle(radius: 0.9pt, fill: black), baseline: -1.6pt)

#let items(listed, numbered: false) = {
  let number = 0
  // Cases count their own steps, so a step beside them would start again at 1.
  let branches = listed.any(item => item.items.any(each => each.style == "case"))
  let run = ()
  for (index, item) in listed.enumerate() {
    if item.twin != none {
      run.push(item)
      let next = listed.at(index + 1, default: (twin: none))
      if next.twin == none or (next.text, next.twin.text) != (item.text, item.twin.text) {
        pairs(run)
        run = ()
      }
      continue
    }
    let counts = numbered and not branches and item.style == "step"
    number += int(counts)
    let marker = if counts [#number.] else if item.style == "step" and not item.sealed { bullet }
    let body = if item.style == "favor" { favor(item) } else if item.style == "case" {
      [#emph(rich(item.text))#flags(item)]
    } else [#rich(item.text)#flags(item)]
    let indent = if counts { 0.95em } else if marker == none { 0em } else { 0.55em }
    block(sticky: item.items.len() > 0, breakable: false, inset: (left: indent), above: if item.style == "favor" { 0.52em } else { 0.42em }, {
      if marker != none { place(dx: -indent, dy: if counts { 0pt } else { 0.3em }, marker) }
      par(hanging-indent: if item.style == "favor" { 4.5pt } else { 0pt }, body)
    })
    if item.items.len() > 0 {
      block(inset: (left: calc.max(indent, 0.35em)), items(item.items, numbered: item.numbered))
    }
  }
}

#let grid-of(piece) = {
  let upright = piece.widths.len() == 2 and piece.rows.all(row => row.first().head or row.len() == 1)
  show regex("\\S{17,}"): long => long.text.clusters().chunks(12).map(array.join).join(sym.zws)
  block(breakable: piece.rows.len() > 18, table(
    columns: piece.widths.map(each => each * zoom * 1pt),
    align: if upright { left } else { center + horizon },
    inset: (x: 2pt, y: 1.9pt),
    stroke: 0.35pt + luma(120),
    // A row of one cell heads those under it, and is repeated in a new column.
    ..piece.rows.enumerate().map(((index, row)) => {
      let heads = upright and row.len() == 1 and index + 1 < piece.rows.len()
      let cells = row.map(cell => table.cell(
        colspan: cell.span,
        breakable: false,
        fill: if upright and row.len() == 1 { luma(220) } else if cell.head { luma(238) },
        if heads { strong(rich(cell.text)) } else { rich(cell.text) },
      ))
      if heads { table.header(..cells) } else { cells }
    }).flatten(),
  ))
}

#let map-of(picture) = {
  let drawn = image(bytes(picture.svg), format: "svg", width: calc.min(picture.width, 520) * 1pt)
  if picture.width <= 170 * zoom { align(center, drawn) } else { place(bottom + center, scope: "parent", float: true, drawn) }
}

// A rule's title runs on into its first sentence, unless that heads a list.
#let show-block(part) = {
  let steps = part.items.filter(each => each.style != "favor")
  let first = part.items.at(0, default: none)
  let runs-on = first != none and first.style == "step" and (first.sealed or steps.len() == 1)
  let style = if part.keyword == "rule" { (weight: "bold", fill: ink) } else { (weight: "semibold", style: "italic") }
  let has-words = part.text != "" or runs-on
  let lead = {
    if part.title != "" { text(..style, rich(part.title) + if has-words { ":" }) }
    if part.text != "" [ #rich(part.text)]
    if runs-on [ #rich(first.text)#flags(first + (assumed: first.assumed and not part.assumed))]
    if part.assumed [†]
  }
  let rest = if runs-on { part.items.slice(1) } else { part.items }
  if part.title != "" or has-words {
    block(sticky: not has-words or (runs-on and first.items.len() > 0), breakable: false, above: 0.56em, lead)
  }
  if runs-on and first.items.len() > 0 { block(inset: (left: 3pt), items(first.items, numbered: first.numbered)) }
  if part.picture != none { map-of(part.picture) }
  for piece in part.pieces { grid-of(piece) }
  items(rest)
  for remark in part.remarks { block(emph(remark)) }
}

#place(top, scope: "parent", float: true, clearance: 1.5mm, block(width: 100%, stroke: (bottom: 0.8pt + ink), inset: (bottom: 3pt))[
  #text(size: 13pt, weight: "bold", fill: ink, sheet.label) #h(4pt) #text(size: 10pt, sheet.title) #h(1fr)
  #if sheet.scale != "" [Prices go #sheet.scale. #h(3pt)]
  #if sheet.has_readings [† our reading#if sheet.book != "" [. #h(3pt)]]
  #if sheet.book != "" [Pages: #sheet.book]
])

#for section in sheet.sections {
  block(sticky: true, width: 100%, fill: ink, inset: (x: 3pt, y: 2.2pt), above: 0.7em, text(fill: white)[#text(size: 9pt * zoom, weight: "bold", rich(section.title))#if section.assumed [†] #h(1fr) #box(text(size: 7pt, section.source))])
  for remark in section.remarks { block(emph(remark)) }
  for group in section.groups {
    if group.when == "" {
      for part in group.blocks { show-block(part) }
    } else {
      block(sticky: true, width: 100%, fill: luma(225), inset: (x: 3pt, y: 1.7pt), above: 0.55em, below: 0pt, text(weight: "bold", style: "italic", rich(group.when)))
      block(stroke: (left: 1.2pt + luma(190)), inset: (left: 3pt, top: 3.4pt), outset: (left: -0.6pt), above: 0pt, width: 100%, for part in group.blocks { show-block(part) })
    }
  }
}

#block(above: 1em, text(size: 7pt, fill: faint, sheet.credits))
