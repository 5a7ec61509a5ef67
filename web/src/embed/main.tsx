// <gomoku-board>: a game, a study or a puzzle on anyone's page. It needs no Python and no storage.

import { render } from "preact";
import { unpack } from "../ui/packing";
import { OpenLink, type Shown } from "./Frame";
import { type Answers, Puzzle } from "./Puzzle";
import { Replay } from "./Replay";
import { treeOfSgf } from "./sgf";
import { follow, numbered, pathTo, readMoves, treeOfKeys } from "./tree";
import { translator } from "./wording";

/** The bundler puts embed.css here. */
declare const STYLES: string;

/** The keys of a link, which are attributes too. */
const KEYS = `rule size opening choices clock ab aw turn moves at end winner study
  black white level pb pw puzzle in answers lesson step`.split(/\s+/);

const source = (document.currentScript as HTMLScriptElement | null)?.src;
const OWN_SITE = source ? new URL("./", source).href : "";

/** Boards are drawn one to a task, so that twenty of them never hold the page up. */
let turn: Promise<unknown> = Promise.resolve();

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

  /** Attributes come one by one, and only the last call draws. */
  attributeChangedCallback(): void {
    const version = ++this.version;
    turn = turn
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
    const t = translator(this.closest("[lang]")?.getAttribute("lang") || navigator.language);
    const shown = { keys: this.keys(), site, t };
    const notice = (key: "embed.bad_link" | "embed.no_answers") => (
      <p class="notice" role="alert">
        {t(key)} <OpenLink {...shown} />
      </p>
    );
    return (
      (await this.board(shown).catch(() => notice("embed.bad_link"))) ?? notice("embed.no_answers")
    );
  }

  /** Null for a numbered puzzle or a lesson, whose link holds no stones. */
  private async board(given: Omit<Shown, "tree">) {
    const { keys } = given;
    const [study, packed] = [keys.get("study"), keys.get("answers")];
    if (keys.has("lesson") || /^\d+$/.test(keys.get("puzzle") ?? "")) return null;
    const tree = study ? treeOfSgf(await unpack(study)) : treeOfKeys(keys);
    if (packed) {
      const answers: Answers = JSON.parse(await unpack(packed));
      if (answers.version !== 1 || !Array.isArray(answers.turns)) return null;
      return <Puzzle {...given} tree={tree} answers={answers} />;
    }
    const linked = follow(tree.root, readMoves(keys.get("moves"), tree.size));
    const points = [...tree.setup, ...numbered(pathTo(linked))].map(({ point }) => point);
    if (new Set(points).size < points.length) throw new RangeError("two stones on a point");
    const title = this.hasAttribute("untitled") ? "" : tree.title;
    return <Replay {...given} tree={tree} linked={linked} title={title} />;
  }

  private keys(): URLSearchParams {
    const fragment = (this.getAttribute("link") ?? "").trim().split("#").at(-1) ?? "";
    const pairs = [...new URLSearchParams(fragment.replace(/^\//, "moves="))];
    const keys = new URLSearchParams(pairs.map(([key, value]) => [key.toLowerCase(), value]));
    for (const key of KEYS) if (this.hasAttribute(key)) keys.set(key, this.getAttribute(key) ?? "");
    for (const [key, value] of [...keys]) if (!value) keys.delete(key);
    return keys;
  }
}

if (!customElements.get("gomoku-board")) customElements.define("gomoku-board", GomokuBoard);

// embed.html shows what its own address holds.
const filler = document.querySelector("gomoku-board[from-address]");
if (filler) {
  const show = () => filler.setAttribute("link", location.hash);
  document.documentElement.lang = translator(navigator.language)("language.tag");
  addEventListener("hashchange", show);
  show();
}
