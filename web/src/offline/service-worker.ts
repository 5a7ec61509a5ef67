// Serves one whole release from the cache. A new release installs beside the old one, checked
// file by file, and takes over only when a page asks or the last tab has closed.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front of the bundle. */
declare const PRECACHE: PrecacheEntry[];

setCacheNameDetails({ prefix: "gomoku", precache: "release" });
// Chat apps add their own query to the links that they open.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// The only message that a page of any release sends is the request to take over.
self.addEventListener("message", () => self.skipWaiting());
