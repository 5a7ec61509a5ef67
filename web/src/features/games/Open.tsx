// One screen opens every source: the picker, a drop, or a paste. Python recognises the format.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { showBoard, visit } from "../../game/navigation";
import { fileToOpen, importFiles, openFiles, openText } from "../../game/opening-files";
import { EngineState } from "../../game/Status";
import { bytesOf, useWork } from "../../game/work";
import { call } from "../../python/call";
import type { BadRecord, Listing, ReadFile } from "../../python/protocol";
import { current, noteFileRead, relabel } from "../../storage";
import { BACKUP_FORMAT } from "../../storage/backup";
import { Aside, Button, FileButton, GameButton, Page, TextField, Warning } from "../../ui";
import { describeRefusal, t } from "../../wording";
import { SHORT_LIST } from "./GameList";
import { useRestore } from "./restoring";

const PAGE = 50;

const NOTHING_READ: ReadFile = { listing: null, layout: null, fault: null };

/** The file that was last opened, and what was found in it. Both outlive this screen. */
const lastFile = signal<File | null>(null);
const found = signal(NOTHING_READ);

export function Open() {
  const [text, setText] = useState("");
  const { listing, layout, fault } = found.value;
  const [work, restoring] = [useWork(), useRestore()];

  /** Goes to the board, unless the file's layout was guessed and the other one is on offer. */
  function finish(fault: BadRecord | null, isSettled = true) {
    found.value = { ...found.value, fault };
    if (fault) return;
    const file = lastFile.value?.name;
    if (current.value && file !== t("open.pasted")) void relabel(current.value.key, { file });
    if (isSettled) showBoard();
  }

  const read = (file: File, chosen: ReadFile["layout"] = null) =>
    work.run(async (options) => {
      [lastFile.value, found.value] = [file, NOTHING_READ];
      const start = new TextDecoder().decode(await bytesOf([file.slice(0, 100)]));
      if (start.includes(`"${BACKUP_FORMAT}"`)) return void restoring.restore(file);
      const data = await bytesOf([file]);
      noteFileRead(data);
      const result = await call("files.read", { data, layout: chosen }, options);
      found.value = result;
      if (!result.listing) finish(result.fault, chosen !== null || !result.layout);
    });
  const pick = (index: number) =>
    work.run(async (options) => finish(await call("files.pick", { index }, options)));
  const salvage = () => work.run(async () => finish(await call("files.salvage", {})));
  const search = (words: string, most = PAGE) =>
    work.run(async ({ signal }) => {
      const listing = await call("files.search", { text: words, most }, { signal });
      found.value = { ...found.value, listing };
    });

  useEffect(() => {
    if (fileToOpen.value) void read(fileToOpen.value);
    fileToOpen.value = null;
  }, [fileToOpen.value]);

  const [file, other] = [lastFile.value, layout === "list" ? "wrapped" : "list"] as const;
  const side = (
    <Aside name="formats" title={t("open.formats")}>
      {t("open.hint")}
    </Aside>
  );
  return (
    <Page title={t("open.title")} side={side}>
      <textarea
        name="moves"
        rows={listing ? 1 : 3}
        aria-label={t("open.paste")}
        placeholder={t("open.paste")}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="buttons">
        <FileButton name="file" label={t("open.choose")} onFiles={openFiles} />
        <Button action="scan" label={t("scan.from_picture")} onClick={() => visit("scan")} />
        {file && listing && (
          <Button action="explore-all" onClick={() => importFiles([file])}>
            {t("open.explore")}
          </Button>
        )}
        {text.trim() && (
          <Button action="open-text" isLoud label={t("open.text")} onClick={() => openText(text)} />
        )}
      </div>
      <EngineState />
      {work.status}
      {restoring.status}
      {fault && <Warning>{describeRefusal(fault.refusal)}</Warning>}
      {layout && <p role="status">{t(`open.layout.${layout}`)}</p>}
      <div class="buttons">
        {!!fault?.good_moves && (
          <Button action="salvage" onClick={salvage}>
            {t("open.salvage", { moves: fault.good_moves })}
          </Button>
        )}
        {layout && !listing && !fault && (
          <Button action="show-board" isLoud label={t("open.show")} onClick={showBoard} />
        )}
        {file && layout && (
          <Button action="reread" onClick={() => read(file, other)}>
            {t(`open.reread.${other}`)}
          </Button>
        )}
      </div>
      {listing && <Games listing={listing} search={search} pick={pick} />}
    </Page>
  );
}

interface GamesProps {
  listing: Listing;
  search(words: string, most?: number): void;
  pick(index: number): void;
}

function Games({ listing: { total, matches, games }, search, pick }: GamesProps) {
  const [text, setText] = useState("");
  // The list outlives this screen, but the words that narrowed it do not.
  useEffect(() => void ((text || matches < total) && search(text)), [text]);
  return (
    <section class="list">
      {total > SHORT_LIST && (
        <TextField
          type="search"
          name="search"
          label={t("open.search", { total })}
          onText={setText}
        />
      )}
      {games.map((game) => (
        <GameButton action="pick" game={game} onClick={() => pick(game.index)} />
      ))}
      {matches === 0 && <small>{t("games.no_match")}</small>}
      {games.length < matches && (
        <Button action="more" onClick={() => search(text, games.length + 2 * PAGE)}>
          {t("games.more", { count: matches - games.length })}
        </Button>
      )}
    </section>
  );
}
