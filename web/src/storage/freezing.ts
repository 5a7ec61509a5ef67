// WebKit freezes a page for its back-forward cache even in the middle of a transaction, which then
// blocks the database for the next page. Closing the connection does not free it, but aborting does.

/** Aborts what is under way when the page is frozen. The next page finishes the unsaved writes. */
export function abortTransactionsOnFreeze(): void {
  if (typeof IDBDatabase === "undefined") return;
  const running = new Set<IDBTransaction>();
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    running.add(transaction);
    transaction.oncomplete = transaction.onabort = () => running.delete(transaction);
    return transaction;
  };
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted || running.size === 0) return;
    // If the player comes back, the page would be left without what it was reading.
    addEventListener("pageshow", () => location.reload());
    // One that is already committing throws, and needs no abort.
    void Promise.allSettled([...running].map(async (transaction) => transaction.abort()));
  });
}
