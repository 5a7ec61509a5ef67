// Drops the second click of a double click if the first has changed what lies under the pointer.

export function ignoreStrayPresses(): void {
  let last = { control: null as Element | null, action: "", x: 0, y: 0 };
  let isTouch = false;
  const check = (event: MouseEvent) => {
    if (!event.isTrusted || event.detail === 0) return;
    // Quick taps on two neighbouring controls also count as a double click, and both are meant.
    const under = isTouch ? document.elementFromPoint(last.x, last.y) : event.target;
    const { control, action } = controlOf(under);
    if (event.detail > 1 && (control !== last.control || action !== last.action)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { ...controlOf(event.target), x: event.clientX, y: event.clientY };
    }
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener("click", check, true);
}

function controlOf(target: EventTarget | null) {
  const control = (target as Element | null)?.closest<HTMLElement>("button, a, dialog") ?? null;
  return { control, action: control?.dataset.action ?? "" };
}
