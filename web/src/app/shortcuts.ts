import { act, snapshot } from "../game/game";
import { page } from "../game/navigation";
import { viewOf } from "./features";

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest?.("input, textarea, select");
    if (page.value || isTyping || event.defaultPrevented || document.querySelector("dialog[open]"))
      return;
    const shortcut = event.ctrlKey || event.metaKey ? undoOrRedo(event) : ofMode(event);
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
}

/** Ctrl+Z undoes. Ctrl+Shift+Z and Ctrl+Y redo. */
function undoOrRedo({ key, shiftKey }: KeyboardEvent): (() => void) | null {
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return null;
  return () => act(letter === "z" && !shiftKey ? "undo" : "redo");
}

function ofMode({ key, altKey }: KeyboardEvent): (() => void) | undefined {
  const now = snapshot.value;
  return altKey ? undefined : viewOf(now)?.shortcut?.(key, now);
}
