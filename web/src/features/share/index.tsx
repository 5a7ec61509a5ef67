import "./share.css";
import { toUint8Array } from "js-base64";
import { useEffect, useState } from "preact/hooks";
import { caption } from "../../game/describe";
import { savePage } from "../../game/exports";
import { inMode, position, snapshot } from "../../game/game";
import { type Task, useWork } from "../../game/work";
import { call } from "../../python/call";
import type { Exported, GameLinks, PosedPuzzle } from "../../python/protocol";
import { current } from "../../storage";
import { Button, Choice, Dialog, download, LinkBox, Switch, Warning, worded } from "../../ui";
import { describePhrases, list, t } from "../../wording";
import { saveGif, savePng, saveSvg } from "./pictures";
import { Snippets } from "./Snippets";

const FORMATS = ["sgf", "text", "lib", "psq"] as const;
const KINDS = ["game", "puzzle"] as const;

export function Share() {
  const [what, setWhat] = useState<"game" | "puzzle">("game");
  return (
    <Dialog title={t("share.title")}>
      <Choice {...worded("share.as", KINDS)} hidesLegend value={what} onChange={setWhat} />
      {what === "game" ? <AsGame /> : <AsPuzzle />}
    </Dialog>
  );
}

function AsGame() {
  const now = snapshot.value;
  const work = useWork();
  const [links, setLinks] = useState<GameLinks | null>(null);
  const [wantsNotes, setNotes] = useState<boolean>();
  /** What the file that was last saved does not hold. */
  const [lost, setLost] = useState<Exported["lost"]>([]);
  useEffect(() => void call("sharing.links", {}).then(setLinks, () => {}), [position.value]);
  // A move that was taken back is a variation too, and no reason to call a game a study.
  const isStudy = !inMode("play")?.friend && (links?.has_notes || now.mode === "study");
  const hasNotes = wantsNotes ?? !!isStudy;
  const fragment = (hasNotes && links?.study) || links?.game;
  const stored = current.value?.saved.id === now.id ? current.value : null;
  const title = stored?.labels.name || stored?.saved.summary?.title;
  const names = { title, caption: caption(now) };

  const save = (task: Task) => {
    setLost([]);
    void work.run(task);
  };
  const saveButton = (format: string, label: string, task: Task) => (
    <Button action={`save-${format}`} label={label} onClick={() => save(task)} />
  );
  const fileButton = (format: (typeof FORMATS)[number]) =>
    saveButton(format, t(`share.file.${format}`), async (options) => {
      const { text, lost } = await call("files.export", { format }, options);
      const content = format === "lib" ? new Uint8Array(toUint8Array(text)) : text;
      await download(content, format === "text" ? ".txt" : `.${format}`, title);
      setLost(lost);
    });

  return (
    <>
      {links?.study && (
        <Switch
          name="with-notes"
          label={t("share.with_notes")}
          isOn={hasNotes}
          onChange={setNotes}
        />
      )}
      {links?.is_too_large && <p class="warning">{t("share.too_large")}</p>}
      {fragment && (
        <LinkBox fragment={fragment} text={fragment === links?.game ? now.text : null} />
      )}
      <details>
        <summary data-action="save-as">{t("share.save")}</summary>
        <div class="buttons">
          {saveButton("png", "PNG", () => savePng(names))}
          {saveButton("svg", "SVG", () => saveSvg(names))}
          {saveButton("gif", t("share.gif"), (options) => saveGif(names, options))}
          {saveButton("html", t("share.file.html"), (options) => savePage({ title }, options))}
          {FORMATS.map(fileButton)}
        </div>
      </details>
      {fragment && now.place !== "learn" && <Snippets fragment={fragment} />}
      {lost.length > 0 && (
        <Warning>{t("lost", { things: list(lost.map((loss) => t(`lost.${loss}`))) })}</Warning>
      )}
      {work.status}
    </>
  );
}

/** Makes a puzzle of the position that was on the board when this was opened. */
function AsPuzzle() {
  const work = useWork();
  const [puzzle, setPuzzle] = useState<PosedPuzzle | null>(null);
  const link = inMode("puzzle")?.puzzle.link ?? null;
  const pose = () =>
    work.run(async (options) => setPuzzle(await call("sharing.pose_puzzle", { link }, options)));
  const save = ({ link }: PosedPuzzle) =>
    work.run((options) => savePage({ puzzles: [link] }, options));
  useEffect(() => void pose(), []);
  return (
    <>
      <p data-task>{puzzle ? describePhrases(puzzle.task) : t("share.puzzle.hint")}</p>
      {puzzle && (
        <>
          <LinkBox fragment={puzzle.link} />
          <div class="buttons">
            <Button action="save-html" label={t("share.save_page")} onClick={() => save(puzzle)} />
          </div>
          <Snippets fragment={puzzle.link} />
        </>
      )}
      {!puzzle && !work.status && (
        <div class="buttons">
          <Button action="pose" label={t("share.puzzle.check")} onClick={pose} />
        </div>
      )}
      {work.status}
    </>
  );
}
