// The first press of a pair often changes the screen. The second was not meant for what came.

export function ignoreStrayPresses(): void {
  let pressed: [Element | null, string] = [null, ""];
  const check = (event: MouseEvent) => {
    if (!event.isTrusted || event.detail === 0) return;
    const control = (event.target as Element).closest<HTMLElement>("button, a, dialog");
    const meaning = control?.dataset.action ?? "";
    if (event.detail === 1) pressed = [control, meaning];
    else if (control !== pressed[0] || meaning !== pressed[1]) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener("click", check, { capture: true });
}
