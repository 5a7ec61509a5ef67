// The name of the offline cache, which the page and the service worker must agree on.

export const CACHE_NAME_PARTS = { prefix: "gomoku", precache: "release" };

/** As Workbox joins them. The scope keeps copies under different paths of one origin apart. */
export function cacheName(scope: string): string {
  return [CACHE_NAME_PARTS.prefix, CACHE_NAME_PARTS.precache, scope].join("-");
}
