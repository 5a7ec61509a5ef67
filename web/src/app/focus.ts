// Gives the keyboard's focus a new place when the focused button is removed from the page.

/** The first of these that is on the page takes the focus. */
const FALLBACKS = ["dialog[open] .dialog-body", ".page-main", ".pane", ".point[tabindex='0']"];

export function keepKeyboardFocus(container: HTMLElement): void {
  let usesKeyboard = false;
  let focused: Node | null = null;
  addEventListener("keydown", () => (usesKeyboard = true), { capture: true });
  addEventListener("pointerdown", () => (usesKeyboard = false), { capture: true });
  addEventListener("focusin", ({ target }) => (focused = target as Node));

  new MutationObserver(() => {
    const isLost = focused && !focused.isConnected && document.activeElement === document.body;
    if (!usesKeyboard || !isLost) return;
    const candidates = FALLBACKS.map((selector) => container.querySelector<HTMLElement>(selector));
    candidates.find(Boolean)?.focus({ preventScroll: true });
  }).observe(container, { childList: true, subtree: true });
}
