// Keeps a page of `botbook serve` current, and the reader in the same place.
//
// After a save the page comes at once, worded only for the switch's position (`data-only`). The
// other positions and fresh examples are swapped in when the whole site has been built.
(() => {
  const live = /** @type {HTMLElement} */ (document.getElementById("botbook-live"));
  const placeKey = `botbook:place:${location.pathname}`;
  const form = /** @type {HTMLElement | null} */ (document.querySelector(".bb-switch"));
  const controls = [...(form?.querySelectorAll("select") ?? [])];
  const position = () => controls.map((control) => `${control.value}/`).join("");
  const folds = () => [...document.querySelectorAll("details")].filter((x) => !live.contains(x));
  let waiting = new AbortController();

  /** @param {HTMLElement} fold */
  const nameOf = (fold) =>
    `${fold.closest("[data-block]")?.getAttribute("data-block")} ${fold.firstChild?.textContent}`;

  function place() {
    const opened = folds().filter((fold) => fold.open);
    return { top: scrollY, open: opened.map(nameOf) };
  }

  /** @param {{top: number, open: string[]}} where */
  function returnTo(where) {
    for (const fold of folds()) fold.open ||= where.open.includes(nameOf(fold));
    scrollTo(0, where.top);
  }

  function tellPosition() {
    document.cookie = `botbook-switch=${position()}; path=/; samesite=strict`;
  }

  function reload() {
    tellPosition();
    try {
      sessionStorage.setItem(placeKey, JSON.stringify(place()));
    } catch {
      // The browser's own memory of the place must then do.
    }
    location.reload();
  }

  function returnAfterReload() {
    try {
      const where = JSON.parse(sessionStorage.getItem(placeKey) ?? "null");
      if (!where || !document.querySelector("article")) return; // kept for when the page is back
      sessionStorage.removeItem(placeKey);
      returnTo(where);
      addEventListener("load", () => returnTo(where));
    } catch {
      // As above.
    }
  }

  function followSwitch() {
    tellPosition();
    const { only } = live.dataset;
    const isMissing = only !== undefined && only !== position() && /[^/]/.test(position());
    if (isMissing && document.cookie.includes(`botbook-switch=${position()}`)) reload();
    else waiting.abort(); // so that the server hears of it
  }

  async function complete() {
    const text = await (await fetch(location.href)).text();
    const whole = new DOMParser().parseFromString(text, "text/html");
    const [shown, fresh] = [document, whole].map((each) => each.querySelector("article"));
    if (!shown || !fresh || whole.querySelector("#botbook-live[data-only]")) return;
    const where = place();
    if (form) fresh.querySelector(".bb-switch")?.replaceWith(form);
    shown.replaceChildren(...fresh.childNodes);
    dispatchEvent(new StorageEvent("storage", { key: `botbook:${form?.dataset.game}` }));
    returnTo(where);
    delete live.dataset.only;
  }

  /** @param {string} event @param {number} milliseconds */
  const until = (event, milliseconds) =>
    new Promise((resolve) => {
      document.addEventListener(event, resolve, { once: true });
      setTimeout(resolve, milliseconds);
    });

  async function listen() {
    let seen = live.dataset.seen ?? "";
    for (;;) {
      // A browser has only six connections to a host, so a hidden tab holds none.
      while (document.hidden) await until("visibilitychange", 60_000);
      waiting = new AbortController();
      try {
        const asked = new URLSearchParams({ seen, page: location.pathname });
        const state = await (await fetch(`/.botbook/state?${asked}`, waiting)).json();
        if (state.version && state.version !== live.dataset.version) return reload();
        if (state.seen !== seen) live.innerHTML = state.notice;
        if (state.isWhole && "only" in live.dataset) await complete();
        seen = state.seen;
      } catch {
        if (!waiting.signal.aborted) await until("visibilitychange", 1000); // serve has stopped
      }
    }
  }

  document.documentElement.append(live); // an app takes the body over
  document.addEventListener("visibilitychange", () => document.hidden && waiting.abort());
  form?.addEventListener("change", followSwitch);
  returnAfterReload();
  followSwitch();
  listen();
})();
