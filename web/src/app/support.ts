// Runs before the page, and says plainly when this browser cannot run it or cannot load it.

const isSupported =
  typeof WebAssembly === "object" &&
  typeof Worker === "function" &&
  typeof DecompressionStream === "function" &&
  typeof HTMLDialogElement === "function";

if (!isSupported) {
  document.documentElement.setAttribute("data-engine", "failed");
  document.getElementById("unsupported")?.removeAttribute("hidden");
  document.getElementById("app")?.removeAttribute("id");
}

addEventListener(
  "error",
  ({ target }) => {
    const isScript = target instanceof HTMLScriptElement;
    if (isScript) document.getElementById("not-loaded")?.removeAttribute("hidden");
  },
  true,
);
