// The service worker that keeps the static page's files, so that it opens with no network.
// write.js puts `SITE` before this. A new version takes over once the old one's tabs
// are closed, so that no page meets the engine of another.

/** @type {{ version: string, files: Record<string, string> }} Each file has its SHA-256. */
// @ts-expect-error It is declared in the line that write.js adds.
const { version, files } = SITE; // eslint-disable-line no-undef

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One host may have several such folders. */
const PREFIX = `twistable ${scope} `;
const CACHE = PREFIX + version;

const PAGE = "index.html";

/**
 * Whether a response is this version's file, and not a page that the host or a network's login put in
 * its place. Hosts often add to pages, so the page is known by the version that is written in it.
 * @param {string} file
 * @param {Response} response
 */
async function isGenuine(file, response) {
  if (!response.ok) return false;
  if (file === PAGE) return (await response.clone().text()).includes(version);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === files[file];
}

/**
 * Downloads a file, and keeps it if it is genuine. A bad answer gets one more try, past the
 * browser's own cache.
 * @param {string} file
 */
async function download(file) {
  let response = await fetch(file, { cache: "no-cache" });
  if (!(await isGenuine(file, response))) {
    response = await fetch(file, { cache: "reload" });
    if (!(await isGenuine(file, response))) return new Response(response.body, response);
  }
  // Some hosts redirect index.html, and a browser opens no page from a redirected response.
  const direct = new Response(response.body, response);
  const stored = caches.open(CACHE).then((cache) => cache.put(file, direct.clone()));
  // The page works online even where storage is full.
  await stored.catch(() => {});
  return direct;
}

/** @param {string} file */
const kept = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });

/** Downloads whatever is not kept, as after the browser has emptied its storage. */
async function refill() {
  const fill = async (/** @type {string} */ file) => {
    if (await kept(file)) return;
    await download(file);
    if (!(await kept(file))) throw new Error(`${file} could not be kept`);
  };
  await Promise.all(Object.keys(files).map(fill));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(refill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const file = url.replace(/[?#].*/, "").slice(scope.length) || PAGE;
  if (method !== "GET" || !url.startsWith(scope) || !Object.hasOwn(files, file)) return;
  const response = kept(file).then((found) => found ?? download(file));
  event.respondWith(response);
  if (mode === "navigate") event.waitUntil(response.then(refill).catch(() => {}));
});
