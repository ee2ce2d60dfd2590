// Keeps the site and the runtime for use with no network.
declare const self: ServiceWorkerGlobalScope;
/** The build puts this before the script. */
declare const KEPT: { mark: string; files: string[]; version: string; runtime: string[] };

const GIVE_UP_AFTER_MS = 120_000;
// A page is taken from the copy if the network has not answered by then.
const PATIENCE_MS = 3000;

const whole = (file: string) => new URL(file.split("/").map(encodeURIComponent).join("/"), location.href).href;
const OURS = `jorune ${whole("table")} `;
const [SITE, RUNTIME] = [OURS + KEPT.mark, `${OURS}pyodide ${KEPT.version}`];
const stores = new Map([
  [SITE, KEPT.files.map(whole)],
  [RUNTIME, KEPT.runtime.map((file) => new URL(file, location.href).href)],
]);

async function keep([name, files]: [string, string[]]) {
  const store = await caches.open(name);
  const cache = name === SITE ? "no-cache" : "default";
  for (const file of files) {
    if (await store.match(file)) continue;
    await store.add(new Request(file, { cache, signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) }));
  }
}

async function dropOldStores() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && !stores.has(name));
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The phone's page is all of one edition, so it comes from the copy. Any other is as new as the network allows. */
async function answer(request: Request, file: string, cacheName: string) {
  const found = await caches.match(file, { cacheName, ignoreVary: true });
  if (!found) return fetch(request);
  const kept = found.redirected ? new Response(found.body, found) : found;
  if (cacheName === RUNTIME || /^table[-.]/.test(file.slice(whole(".").length))) return kept;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetch(request).catch(() => kept), late]);
}

self.oninstall = (event) => event.waitUntil(Promise.all([...stores].map(keep)).then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(dropOldStores());
self.onfetch = (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  // Some hosts serve a page without its ending.
  const spellings = [address, `${address}.html`, `${address}index.html`];
  for (const [name, files] of stores) {
    const file = spellings.find((one) => files.includes(one));
    if (file) return event.respondWith(answer(event.request, file, name));
  }
};

export {};
