// One screen opens every source: the picker, a drop, or a paste. Python recognises the format.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { showBoard } from "../../game/navigation";
import { fileToOpen, importFiles, openFiles, openText } from "../../game/opening-files";
import { EngineState } from "../../game/Status";
import { bytesOf, useWork } from "../../game/work";
import { call } from "../../python/call";
import type { BadRecord, Listing, ReadFile } from "../../python/protocol";
import { current, noteFileRead, relabel } from "../../storage";
import { BACKUP_FORMAT } from "../../storage/backup";
import { Aside, Button, FileButton, GameButton, Page, TextField, Warning } from "../../ui";
import { describeRefusal, t } from "../../wording";
import { useRestore } from "./restoring";

type Layout = NonNullable<ReadFile["layout"]>;

const PAGE = 50;

/** The file that was last opened, and its games if it has several. Both outlive this screen. */
const lastFile = signal<File | null>(null);
const listing = signal<Listing | null>(null);

export function Open() {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<BadRecord | null>(null);
  const [layout, setLayout] = useState<Layout | null>(null);
  const [work, restoring] = [useWork(), useRestore()];

  /** Goes to the board, unless the file's layout was guessed and the other one is on offer. */
  function finish(found: BadRecord | null, isSettled = true) {
    setFault(found);
    if (found) return;
    const file = lastFile.value?.name;
    if (current.value && file !== t("open.pasted")) void relabel(current.value.key, { file });
    if (isSettled) showBoard();
  }

  const read = (file: File, chosen: Layout | null = null) =>
    work.run(async (options) => {
      [lastFile.value, listing.value] = [file, null];
      setFault(null);
      setLayout(null);
      const start = new TextDecoder().decode(await bytesOf([file.slice(0, 100)]));
      if (start.includes(`"${BACKUP_FORMAT}"`)) return void restoring.restore(file);
      const data = await bytesOf([file]);
      noteFileRead(data);
      const found = await call("files.read", { data, layout: chosen }, options);
      listing.value = found.listing;
      setLayout(found.layout);
      if (!found.listing) finish(found.fault, chosen !== null || !found.layout);
    });
  const pick = (index: number) =>
    work.run(async (options) => finish(await call("files.pick", { index }, options)));
  const salvage = () => work.run(async () => finish(await call("files.salvage", {})));
  const search = (words: string, most = PAGE) =>
    work.run(async ({ signal }) => {
      listing.value = await call("files.search", { text: words, most }, { signal });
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
        rows={listing.value ? 1 : 3}
        aria-label={t("open.paste")}
        placeholder={t("open.paste")}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="buttons">
        <FileButton name="file" label={t("open.choose")} onFiles={openFiles} />
        {file && listing.value && (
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
        {layout && !listing.value && !fault && (
          <Button action="show-board" isLoud label={t("open.show")} onClick={showBoard} />
        )}
        {file && layout && (
          <Button action="reread" onClick={() => read(file, other)}>
            {t(`open.reread.${other}`)}
          </Button>
        )}
      </div>
      {listing.value && <Games listing={listing.value} search={search} pick={pick} />}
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
      <TextField type="search" name="search" label={t("open.search", { total })} onText={setText} />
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
