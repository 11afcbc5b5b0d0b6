// Keeps the app for offline use. A script's name tells its content, so it is never fetched twice.

const FILES = ["index.html"]; // a build lists them all
const PATIENCE = 2000; // milliseconds, before a poor connection counts as none
/** @type {any} */
const worker = self;
const opened = () => caches.open(worker.registration.scope);

async function install() {
  await (await opened()).addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.mode === "navigate";
  const kept = await (await opened()).match(isPage ? "index.html" : request);
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const fresh = fetch(request.url, { cache: "no-cache" }).then((x) =>
    x.ok && !x.redirected ? x : kept,
  );
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), slow]);
}

/** @type {Record<string, (event: any) => void>} */
const handlers = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(worker.clients.claim()),
  fetch: (event) => event.request.method === "GET" && event.respondWith(answer(event.request)),
};
for (const [name, handler] of Object.entries(handlers)) worker.addEventListener(name, handler);
