// Serves the copy that "Keep offline" made. It never stores anything itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** How long a kept site waits for a network that is there but does not answer. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(respond(event.request, scope));
});

/** @param {Request} request @param {string} scope */
async function respond(request, scope) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const kept = await caches.match(scope + path, { cacheName: `erstwhile ${scope}` });
  if (!kept) return fetch(request);
  // A file in a subfolder is named after its content. The others change with each build.
  if (path.includes("/") && request.cache !== "reload") return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fetched = await Promise.race([fetch(request).catch(() => undefined), late]);
  return fetched instanceof Response && fetched.ok ? fetched : kept;
}
