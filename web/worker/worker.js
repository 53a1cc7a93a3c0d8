// Keeps one whole release of the site for offline play. `cargo xtask web` declares `RELEASE` above.
//
// A page names its release's own folder, so it never gets another's files. A newer worker fills a
// cache of its own and takes over once every page has closed. Saves are in neither.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `quintette ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;
/** How long a page waits for a network that neither answers nor fails. */
const PATIENCE_MS = 4000;

async function fill() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: isFixed(file) ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    if (file.endsWith(".html") && !(await response.clone().text()).includes(RELEASE.app)) {
      throw new Error(`${file} is of another release`);
    }
    // A copy, since a browser refuses a page that was redirected on its way into a cache.
    await cache.put(file, new Response(response.body, { headers: response.headers }));
  };
  // A few at a time, so that a game that is being played still gets its files.
  const files = [...RELEASE.files];
  const drain = async () => {
    for (let file; (file = files.pop());) await keep(file);
  };
  await Promise.all([drain(), drain(), drain()]);
}

async function takeOver() {
  // They are listed as they were made, and a later release may already be filling its own.
  const all = await caches.keys();
  const older = all.slice(0, Math.max(0, all.indexOf(CACHE))).filter((it) => it.startsWith(FAMILY));
  await Promise.all(older.map((it) => caches.delete(it)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @returns {boolean} It is in a release's own folder, and so never changes.
 */
function isFixed(file) {
  return /^app-\w+\//.test(file);
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function newest(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const answered = fresh.then((it) => (it.status < 500 ? it : kept)).catch(() => kept);
  return Promise.race([answered, new Promise((done) => setTimeout(done, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const [{ request }, { scope }] = [event, worker.registration];
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = path.replace(/(^|\/)$/, "$1index.html");
  if (isFixed(file)) event.respondWith(caches.match(file).then((it) => it ?? fetch(request)));
  else if (RELEASE.files.includes(file)) event.respondWith(newest(request, file));
});
