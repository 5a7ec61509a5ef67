import { useEffect, useState } from "preact/hooks";
import { FileProgress, FileRefusal } from "../../game/FileStatus";
import { send } from "../../game/game";
import { showBoard } from "../../game/navigation";
import { EngineState } from "../../game/Status";
import type { Listing } from "../../python/protocol";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/fields";
import { Aside, Page } from "../../ui/Page";
import { t } from "../../wording";
import {
  explore,
  fileNotice,
  layout,
  listing,
  openFile,
  openText,
  salvageableMoves,
} from "./import";

const PAGE = 50;

export function Open() {
  const [text, setText] = useState("");
  const moves = salvageableMoves.value;
  useEffect(
    () => () => {
      fileNotice.value = "";
      layout.value = null;
      send({ type: "cancel" });
    },
    [],
  );
  const side = (
    <Aside name="formats" title={t("open.formats")}>
      {t("open.hint")}
    </Aside>
  );
  return (
    <Page title={t("open.title")} side={side}>
      <textarea
        name="moves"
        rows={listing.value ? 1 : 3}
        aria-label={t("open.paste")}
        placeholder={t("open.paste")}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="buttons">
        <FileButton name="file" label={t("open.choose")} takesMany onFile={openFile} />
        {listing.value && (
          <Button action="explore-all" onClick={() => explore()}>
            {t("open.explore")}
          </Button>
        )}
        {text.trim() && (
          <Button action="open-text" isLoud onClick={() => openText(text)}>
            {t("open.text")}
          </Button>
        )}
      </div>
      <EngineState />
      <FileProgress />
      {fileNotice.value && <p role="alert">{fileNotice.value}</p>}
      <FileRefusal />
      {moves && (
        <div class="buttons">
          <Button action="salvage" onClick={() => send({ type: "salvage" })}>
            {t("open.salvage", { moves })}
          </Button>
        </div>
      )}
      <OtherLayout />
      {listing.value && <Games listing={listing.value} />}
    </Page>
  );
}

function OtherLayout() {
  const taken = layout.value;
  if (!taken) return null;
  const other = taken === "list" ? "wrapped" : "list";
  return (
    <>
      <p role="status">{t(`open.layout.${taken}`)}</p>
      <div class="buttons">
        {!listing.value && (
          <Button action="show-board" isLoud onClick={showBoard}>
            {t("open.show")}
          </Button>
        )}
        <Button action="reread" onClick={() => send({ type: "reread", layout: other })}>
          {t(`open.reread.${other}`)}
        </Button>
      </div>
    </>
  );
}

function Games({ listing: { total, matches, games } }: { listing: Listing }) {
  const [text, setText] = useState("");
  const search = (words: string, most = PAGE) => {
    setText(words);
    send({ type: "search", text: words, most });
  };
  // The list outlives this screen, but the words that narrowed it do not.
  useEffect(() => void (matches < total && search("")), []);
  return (
    <section class="list">
      <input
        type="search"
        name="search"
        aria-label={t("open.search", { total })}
        placeholder={t("open.search", { total })}
        onInput={({ currentTarget }) => search(currentTarget.value)}
      />
      {games.map(({ index, players, title, date, result }) => {
        const who = players.filter(Boolean).join(" – ");
        return (
          <button
            key={index}
            type="button"
            class="row"
            data-action="pick"
            onClick={() => send({ type: "pick", index })}
          >
            <span>
              {index + 1}. {who || title}
              <small>{[who && title, date].filter(Boolean).join(" · ")}</small>
            </span>
            <span class="result">{result}</span>
          </button>
        );
      })}
      {matches === 0 && <small>{t("games.no_match")}</small>}
      {games.length < matches && (
        <Button action="more" onClick={() => search(text, games.length + 2 * PAGE)}>
          {t("games.more", { count: matches - games.length })}
        </Button>
      )}
    </section>
  );
}
