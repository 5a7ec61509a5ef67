import { act, snapshot } from "./game";
import { seek, step } from "./study/navigation";

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest?.("input, textarea, select");
    if (isTyping || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const shortcut = event.ctrlKey || event.metaKey ? undoOrRedo(event) : replay(event);
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
}

/** By the keys that they have everywhere else. */
function undoOrRedo({ key, shiftKey }: KeyboardEvent): (() => void) | null {
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return null;
  return () => act(letter === "z" && !shiftKey ? "undo" : "redo");
}

function replay({ key, altKey }: KeyboardEvent): (() => void) | null {
  const { study } = snapshot.value;
  if (!study || altKey) return null;
  const moves: Record<string, () => void> = {
    ArrowLeft: () => step(-1, study),
    ArrowRight: () => step(1, study),
    Home: () => seek(0, study),
    End: () => seek(study.rows.length, study),
  };
  return moves[key] ?? null;
}
