// What makes the page an app: it works offline and keeps the screen awake. Any of it may be refused.

const ignored = () => {};

/** @param {string[]} wanted the scripts that may still be needed */
export function keepOffline(wanted) {
  const install = async () => {
    const { scope } = await navigator.serviceWorker.register("worker.js");
    const cache = await caches.open(scope);
    for (const request of await cache.keys()) {
      const name = request.url.slice(scope.length);
      if (name.startsWith("app-") && !wanted.includes(name)) {
        const page = await (await cache.match("index.html"))?.text();
        if (page && !page.includes(name)) await cache.delete(request);
      }
    }
  };
  install().catch(ignored);
}

/** Whether the browser still has that script. @param {string} file */
export async function isKeptOffline(file) {
  try {
    return Boolean(file && (await caches.match(file)));
  } catch {
    return false;
  }
}

let isAwake = false;

/** A lock is lost whenever the page is hidden, so it is asked for again at each tap. */
export function stayAwake() {
  if (isAwake || !navigator.wakeLock) return;
  isAwake = true;
  const lost = () => (isAwake = false);
  navigator.wakeLock.request().then((lock) => lock.addEventListener("release", lost), lost);
}
