// <gomoku-board>: a game, a study or a puzzle on anyone's page. It needs no Python and no storage.

import { type ComponentChild, render } from "preact";
import { unpack } from "../ui/packing";
import { OpenLink, type Shown } from "./Frame";
import { readGame, readKeys } from "./link";
import { type Answers, Puzzle } from "./Puzzle";
import { Replay } from "./Replay";
import { type Key, languageFor, translator } from "./wording";

/** The bundler puts embed.css here. */
declare const STYLES: string;

/** The keys of a link that can also be given as attributes. */
const KEYS = `rule size opening choices clock ab aw turn moves at end winner study
  black white level pb pw puzzle in answers lesson step board`.split(/\s+/);

const source = (document.currentScript as HTMLScriptElement | null)?.src;
const OWN_SITE = source ? new URL("./", source).href : "";

/** Each board is drawn in a task of its own, so that twenty of them do not block the page. */
let queue: Promise<unknown> = Promise.resolve();

class GomokuBoard extends HTMLElement {
  static observedAttributes = [...KEYS, "link", "site", "lang"];
  private static styles = new CSSStyleSheet();
  private readonly root = this.attachShadow({ mode: "open" });
  private version = 0;

  static {
    GomokuBoard.styles.replaceSync(STYLES);
  }

  connectedCallback(): void {
    this.root.adoptedStyleSheets = [GomokuBoard.styles];
    if (!this.root.firstChild) render(<div class="placeholder" />, this.root);
    this.attributeChangedCallback();
  }

  /** This is called once for each attribute. Only the last call draws. */
  attributeChangedCallback(): void {
    const version = ++this.version;
    queue = queue
      .then(async () => {
        if (version !== this.version || !this.isConnected) return;
        const content = await this.content();
        if (version === this.version) render(<div key={version}>{content}</div>, this.root);
        await new Promise((resolve) => setTimeout(resolve));
      })
      .catch(reportError);
  }

  private async content() {
    const address = this.getAttribute("site") ?? OWN_SITE;
    const site = /^https?:/i.test(address) ? (address.split("#")[0] ?? "") : "";
    const tag = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
    const t = await translator(tag);
    const notice = (key: Key, link?: ComponentChild) => (
      <p class="notice" role="alert">
        {t(key)} {link}
      </p>
    );
    try {
      const keys = this.keys();
      const style = keys.get("board")?.toLowerCase() === "paper" ? "paper" : "wood";
      const shown = { keys, site, t: await translator(tag, style) };
      const board = await this.board(shown);
      if (!board) return notice("embed.no_answers", <OpenLink {...shown} />);
      return <div data-board={style}>{board}</div>;
    } catch {
      return notice("embed.bad_link");
    }
  }

  /** Returns null for a numbered puzzle or a lesson, whose link holds no stones. */
  private async board(given: Omit<Shown, "tree">) {
    const { keys } = given;
    const packed = keys.get("answers");
    if (keys.has("lesson") || /^\d+$/.test(keys.get("puzzle") ?? "")) return null;
    const game = await readGame(keys);
    if (packed) {
      const answers: Answers = JSON.parse(await unpack(packed));
      if (answers.version !== 1 || !Array.isArray(answers.turns)) return null;
      return <Puzzle {...given} tree={game.tree} answers={answers} />;
    }
    const title = this.hasAttribute("untitled") ? "" : game.tree.title;
    return <Replay {...given} {...game} title={title} />;
  }

  private keys(): URLSearchParams {
    const keys = readKeys(this.getAttribute("link") ?? "");
    for (const key of KEYS) if (this.hasAttribute(key)) keys.set(key, this.getAttribute(key) ?? "");
    for (const [key, value] of [...keys]) if (!value) keys.delete(key);
    return keys;
  }
}

if (!customElements.get("gomoku-board")) customElements.define("gomoku-board", GomokuBoard);

// In embed.html, the board shows the link in the page's own address.
const pageBoard = document.querySelector("gomoku-board[from-address]");
if (pageBoard) {
  const show = () => pageBoard.setAttribute("link", location.hash);
  document.documentElement.lang = languageFor(navigator.language);
  void translator(navigator.language).then((t) => {
    document.title = t("app.name");
    document.querySelector("h1")?.replaceChildren(document.title);
  });
  addEventListener("hashchange", show);
  show();
}
