// The switch: every wording is already in the page, and `data-when` says which one to show.
(() => {
  const form = document.querySelector(".bb-switch");
  const controls = [...(form?.querySelectorAll("select") ?? [])];
  const storageKey = `botbook:${form?.dataset.game}`;

  function narrow() {
    const position = controls.map((control) => `${control.value}/`).join("");
    document.querySelector(".bb-why")?.remove();
    for (const part of document.querySelectorAll("[data-when]")) {
      part.hidden = !part.dataset.when.split(" ").includes(position);
    }
    const blocks = [...document.querySelectorAll(".bb-block")];
    for (const block of blocks) {
      show(block, [...block.children].some((variant) => !variant.hidden));
    }
    const empty = document.querySelector(".bb-empty");
    if (empty) empty.hidden = blocks.some((block) => !block.hidden);
  }

  function show(block, isShown) {
    const id = CSS.escape(block.dataset.block);
    const beside = `h2#${id}, [data-beside="${id}"], .md-nav__link[href="#${id}"]`;
    for (const part of [block, ...document.querySelectorAll(beside)]) part.hidden = !isShown;
  }

  // A link may lead to a folded block, to one that has moved, or to one that the switch hides.
  function follow() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    if (target.dataset.moved) return location.replace(target.dataset.moved);
    target.closest("details")?.setAttribute("open", "");
    const block = document.querySelector(`[data-block="${CSS.escape(target.id)}"]`) ?? target;
    const variants = [...block.children];
    if (variants.length && variants.every((variant) => variant.hidden)) {
      const whole = "/".repeat(controls.length);
      for (const variant of variants) variant.hidden = !variant.dataset.when.split(" ").includes(whole);
      if (block !== target) show(block, true);
      const chosen = controls.filter((control) => control.value);
      const why = Object.assign(document.createElement("p"), { className: "bb-why" });
      const names = chosen.map((control) => control.selectedOptions[0].text).join(", ");
      why.textContent = `This does not apply with the switch at ${names}.`;
      block.before(why);
    }
    target.scrollIntoView();
  }

  function restore() {
    try {
      const saved = JSON.parse(localStorage.getItem(storageKey)) ?? {};
      for (const control of controls) {
        control.value = saved[control.name] ?? "";
        if (control.selectedIndex < 0) control.value = "";
      }
    } catch {
      // Storage can be forbidden; the switch then still works on this page.
    }
    narrow();
  }

  function remember() {
    try {
      localStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(new FormData(form))));
    } catch {
      // As above.
    }
    narrow();
  }

  // The theme ranks by words alone, so a longer heading could beat the very name that was typed.
  function putExactHitFirst(list) {
    const bare = (words) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
    const typed = bare(document.querySelector(".md-search__input").value);
    const hits = [...list.querySelectorAll('a[href*="/look-up.html"][href*="#"]')];
    const exact = hits.find((hit) => bare(hit.querySelector("h2").textContent) === typed);
    if (!exact || exact.dataset.exact) return;
    exact.dataset.exact = "yes";
    exact.firstElementChild.dataset.mdScore = Number.MAX_SAFE_INTEGER; // Enter opens the highest
    list.firstElementChild.prepend(exact);
  }

  const hits = document.querySelector(".md-search-result__list");
  if (hits) new MutationObserver(() => putExactHitFirst(hits)).observe(hits, { childList: true });
  if (form) {
    form.addEventListener("change", remember);
    addEventListener("storage", (event) => event.key === storageKey && restore());
    addEventListener("pageshow", (event) => event.persisted && restore());
    restore();
    form.hidden = false;
    document.documentElement.style.setProperty("--bb-switch", `${form.offsetHeight}px`);
  }
  addEventListener("hashchange", follow);
  addEventListener("load", follow);
  follow();
})();
