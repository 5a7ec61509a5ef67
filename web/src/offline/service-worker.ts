// Serves one whole release from the cache. A new release installs beside the old one, checked
// file by file, and takes over only when the page asks or the last tab has closed.

import { setCacheNameDetails } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { CACHE_NAME_PARTS } from "./cache";

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front of the bundle. */
declare const PRECACHE: PrecacheEntry[];

setCacheNameDetails(CACHE_NAME_PARTS);

// Chat apps add their own query to the links that they open.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});
