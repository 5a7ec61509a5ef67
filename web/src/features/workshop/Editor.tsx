import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../../wording";
import { change, open, opened } from "./bots";

const LOOK = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)" },
    ".cm-content": { caretColor: "var(--ink) !important" },
    ".cm-gutters": { border: "0", background: "var(--well)", color: "var(--muted)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--violet)" },
      { tag: tags.comment, color: "var(--muted)" },
      { tag: tags.string, color: "var(--green)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
      { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
    ]),
  ),
];

/** These events stop at the editor, so they do not trigger shortcuts or open pasted files. */
const OWN_EVENTS = ["keydown", "paste", "drop"];

/** The code editor. It scrolls to `faultLine`, the line of the bot's last error. */
export function Editor({ onRun, faultLine }: { onRun(): void; faultLine: number }) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latestRun = useRef(onRun);
  latestRun.current = onRun;
  const [hasTabbed, setTabbed] = useState(false);

  useLayoutEffect(() => {
    if (!host.current) return;
    // In a shadow root its styles are adopted, which the Content-Security-Policy allows.
    const root = host.current.attachShadow({ mode: "open" });
    for (const type of OWN_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
    // Tab can indent here, so whoever uses it must be told the way out.
    host.current.onkeyup = ({ key }) => key === "Tab" && setTabbed(true);
    view.current = new EditorView({ parent: root, root });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    view.current?.setState(stateFor(open.value.source, () => latestRun.current()));
  }, [opened.value, language.value]);

  useEffect(() => {
    const lines = view.current?.state.doc;
    if (!lines || !(faultLine >= 1 && faultLine <= lines.lines)) return;
    view.current?.dispatch({ effects: EditorView.scrollIntoView(lines.line(faultLine).from) });
  }, [faultLine]);

  return (
    <>
      <div class="editor card" ref={host} />
      {hasTabbed && <small role="alert">{t("workshop.keys")}</small>}
    </>
  );
}

/** Chromium would carry the selection's colour over in an inline style, which the page forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

function stateFor(doc: string, onRun: () => void): EditorState {
  const run = () => {
    onRun();
    return true;
  };
  return EditorState.create({
    doc,
    extensions: [
      LOOK,
      lineNumbers(),
      // A shared bot cannot hide code behind invisible characters, or far off to the right.
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorView.domEventHandlers({
        beforeinput: typeOverSelection,
        // Tab passes through the editor until another key is pressed in it, or it is clicked.
        focus: (_, view) => view.setTabFocusMode(Infinity),
        click: (_, view) => view.setTabFocusMode(false),
      }),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      pythonLanguage,
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": t("workshop.editor"), tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) change({ source: state.doc.toString() });
      }),
    ],
  });
}
