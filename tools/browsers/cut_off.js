// Lists the text and the controls on the screen that are clipped, covered or out of reach.
() => {
  // Long lists and documents scroll. A message, a task or a row of buttons must show whole.
  const MAY_SCROLL =
    ".sheet > .scrolls, .dialog-body, .page, .page-main, .page-side, .played, .outcome, .output, [data-mode=study] .pane," +
    ".pane[data-picture], .code, .moves, .branches, .elsewhere, .faults, html:has([data-mode=workshop]), html:has(.plain-message:not([hidden]))";
  // Long lines of moves, and what users have written, may end in an ellipsis.
  const MAY_SHORTEN = ".candidate *, .moves q, .branches .chip, .study-heading *";
  const LONG_NAME = 20;
  const MAY_COVER = ".toast, .way-back";
  const NOT_TEXT = ".board *, .visually-hidden, h1, select *, textarea, script, .cm-editor *";
  const CONTROLS = ".board, button, a, select, input, textarea, summary";
  const MIN_SCROLLER = 56; // In pixels.
  const MAX_LINES = 30; // Of one text, such as a licence.
  const WORD = /(?<![\p{L}\d_])[\p{Lu}\p{Ll}]\p{Ll}{1,17}(?![\p{L}\d_])/gu;

  const root = document.querySelector("dialog[open]") ?? document.body;
  const sticksOut = (box, frame, slack) => ({
    x: box.left < frame.left - 1 || box.right > frame.right + 1,
    y: box.top < frame.top - slack || box.bottom > frame.bottom + slack,
  });
  const within = (box, frame) => ({
    left: Math.max(box.left, frame.left),
    right: Math.min(box.right, frame.right),
    top: Math.max(box.top, frame.top),
    bottom: Math.min(box.bottom, frame.bottom),
  });

  function clipping(element, box, slack, text) {
    for (
      let frame = element;
      frame;
      frame = frame.matches("dialog") ? document.documentElement : frame.parentElement
    ) {
      const isWindow = frame === document.documentElement;
      const style = getComputedStyle(frame);
      const isButton = text && frame.matches("button, a, .option") && style.display !== "inline";
      if (!isWindow && !isButton && style.overflow === "visible") continue;
      const edges = isWindow
        ? new DOMRect(0, 0, innerWidth, innerHeight)
        : frame.getBoundingClientRect();
      const { x, y } = sticksOut(box, edges, slack);
      if (!x && !y) continue;
      const isBeforeStart = box.top < edges.top - frame.scrollTop - slack;
      const scrolls =
        frame.matches(MAY_SCROLL) && !isBeforeStart && (!x || frame.matches(".faults"));
      const isShortened =
        frame.matches(MAY_SHORTEN) ||
        (frame.matches(".seat *") && text.length > LONG_NAME && !text.includes(" "));
      if (!scrolls && !isShortened)
        return [`clipped by <${frame.localName} class="${frame.className}">`];
      if (scrolls && y && edges.height < MIN_SCROLLER) return ["in too small a pane"];
      box = within(box, edges);
      if (box.bottom <= box.top || box.right <= box.left) return [null, null];
    }
    return [null, box];
  }

  function cover(element, { left, right, top, bottom }) {
    if (bottom - top < 10 || right - left < 10) return null;
    const own = element.closest("label, button, a") ?? element;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    for (const place of [
      [x, top + 4],
      [x, bottom - 4],
      [left + 4, y],
      [right - 4, y],
    ]) {
      const found = document.elementFromPoint(...place);
      const isOwn =
        !found || own.contains(found) || found.contains(own) || found.closest(MAY_COVER);
      if (!isOwn) return `covered by <${found.localName} class="${found.className}">`;
    }
  }

  function brokenWord(node, range) {
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) return `broken inside "${word}"`;
    }
  }

  const faults = [];
  const isShown = (element) => !element.closest(NOT_TEXT) && element.checkVisibility();
  for (const control of [...root.querySelectorAll(CONTROLS)].filter(isShown)) {
    const [fault, box] = clipping(control.parentElement, control.getBoundingClientRect(), 1, "");
    const found = fault ?? (box && cover(control, box));
    if (found)
      faults.push(`${control.dataset.action ?? control.name ?? control.className}: ${found}`);
  }
  const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  for (let node; (node = texts.nextNode()); ) {
    const text = node.data.trim();
    if (!text || !isShown(node.parentElement)) continue;
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0).slice(0, MAX_LINES);
    // A line's box is taller than its letters, so a few pixels of it may be cut.
    const results = lines.map((line) => clipping(node.parentElement, line, 3, text));
    const found =
      results
        .map(([fault, box]) => fault ?? (box && cover(node.parentElement, box)))
        .find(Boolean) ??
      (lines.length > 1 && lines.length < MAX_LINES && brokenWord(node, range));
    if (found) faults.push(`"${text.slice(0, 30)}": ${found}`);
  }
  return faults;
}
