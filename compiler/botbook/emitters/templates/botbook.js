// The switch: every wording is already in the page, and `data-when` says which one to show.
(() => {
  const form = document.querySelector(".bb-switch");
  if (!form) return;
  const storageKey = `botbook:${form.dataset.game}`;
  const controls = [...form.querySelectorAll("select")];

  function narrow() {
    const position = controls.map((control) => `${control.value}/`).join("");
    for (const part of document.querySelectorAll("[data-when]")) {
      part.hidden = !part.dataset.when.split(" ").includes(position);
    }
    const blocks = [...document.querySelectorAll(".bb-block")];
    for (const block of blocks) {
      const id = CSS.escape(block.dataset.block);
      block.hidden = [...block.children].every((variant) => variant.hidden);
      for (const part of document.querySelectorAll(`h2#${id}, .md-nav__link[href="#${id}"]`)) {
        part.hidden = block.hidden;
      }
    }
    const empty = document.querySelector(".bb-empty");
    if (empty) empty.hidden = blocks.some((block) => !block.hidden);
  }

  function restore() {
    // Storage can be forbidden; the switch then still works on this page.
    try {
      const saved = JSON.parse(localStorage.getItem(storageKey)) ?? {};
      for (const control of controls) {
        control.value = saved[control.name] ?? "";
        if (control.selectedIndex < 0) control.value = "";
      }
    } catch {}
    narrow();
  }

  form.addEventListener("change", () => {
    try {
      localStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(new FormData(form))));
    } catch {}
    narrow();
  });
  addEventListener("pageshow", restore);
  restore();
  form.hidden = false;
})();
