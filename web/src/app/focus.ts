// A button often goes away once it has done its work. A keyboard must not lose its place then.

/** The first of these that is on the page takes the focus. */
const HOMES = ["dialog[open] .dialog-body", ".page-main", ".pane", ".point[tabindex='0']"];

export function keepKeyboardFocus(container: HTMLElement): void {
  let usesKeyboard = false;
  let focused: Node | null = null;
  addEventListener("keydown", () => (usesKeyboard = true), { capture: true });
  addEventListener("pointerdown", () => (usesKeyboard = false), { capture: true });
  addEventListener("focusin", ({ target }) => (focused = target as Node));

  new MutationObserver(() => {
    const isLost = focused && !focused.isConnected && document.activeElement === document.body;
    if (!usesKeyboard || !isLost) return;
    const homes = HOMES.map((selector) => container.querySelector<HTMLElement>(selector));
    homes.find(Boolean)?.focus({ preventScroll: true });
  }).observe(container, { childList: true, subtree: true });
}
