import { act } from "./game";

/** Undo and redo, by the keys that they have everywhere else. */
export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    act(key === "z" && !event.shiftKey ? "undo" : "redo");
  });
}
