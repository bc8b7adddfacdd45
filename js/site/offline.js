// The service worker that keeps the static page's files, so that it opens with no network.
// write.js puts `SITE` before this. A new version takes over once the old one's tabs
// are closed, so that no page meets the engine of another.

/** @type {{ version: string, files: string[] }} */
// @ts-expect-error It is declared in the line that write.js adds.
const { version, files } = SITE; // eslint-disable-line no-undef

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One host may have several such folders. */
const PREFIX = `twistable ${scope} `;
const CACHE = PREFIX + version;

async function keepAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
    // Some hosts redirect index.html, and a browser opens no page from a redirected response.
    await cache.put(file, new Response(response.body, response));
  };
  await Promise.all(files.map(keep));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const file = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(file === scope ? "index.html" : file, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
