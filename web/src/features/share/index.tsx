import "./share.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { savePage } from "../../game/exports";
import { FileProgress, FileRefusal } from "../../game/FileStatus";
import { inMode, observe, position, refused, send, session, snapshot } from "../../game/game";
import type { Exported, PosedPuzzle, StudyLink } from "../../python/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { LinkBox } from "../../ui/LinkBox";
import { Progress } from "../../ui/Progress";
import { describePhrases, t } from "../../wording";
import { saveGif, savePng, saveSvg } from "./pictures";
import { Snippets } from "./Snippets";

/** What the file that was last saved does not hold. */
const lost = signal<Exported["lost"]>([]);
const posed = signal<PosedPuzzle | null>(null);

observe(({ type }, reply) => {
  if (type === "export" || type === "page") lost.value = [];
  if (type === "pose") posed.value = null;
  if (reply.exported) lost.value = reply.exported.lost;
  if (reply.posed) posed.value = reply.posed;
});

export function Share() {
  const [what, setWhat] = useState<"game" | "puzzle">("game");
  useEffect(() => {
    refused.value = null;
    lost.value = [];
  }, [what]);
  return (
    <Dialog title={t("share.title")}>
      <Choice<typeof what>
        name="share-as"
        legend={t("share.as")}
        hidesLegend
        options={["game", "puzzle"] as const}
        value={what}
        label={(option) => t(`share.as.${option}`)}
        onChange={setWhat}
      />
      {what === "game" ? <AsGame /> : <AsPuzzle />}
    </Dialog>
  );
}

function AsGame() {
  const now = snapshot.value;
  // Undefined until Python has said whether there is a study.
  const [study, setStudy] = useState<StudyLink | null>();
  const [wantsStudy, setWantsStudy] = useState<boolean>();
  // The link of a puzzle or a lesson only names it, and one to a friend goes on with the game.
  const isTask = now.place === "learn";
  const isRemote = !!inMode("play")?.friend;
  useEffect(() => {
    if (isTask) return setStudy(null);
    void session
      .request({ type: "study_link" })
      .then((reply) => setStudy(reply.study_link ?? null));
  }, [position.value]);
  // A move that was taken back is a variation too, and no reason to call a game a study.
  const holdsStudy = wantsStudy ?? (!isRemote && (study?.has_notes || now.mode === "study"));
  const fragment = (holdsStudy && study?.link) || now.link;
  const things = lost.value.map((loss) => t(`lost.${loss}`)).join(t("lost.separator"));
  const isWaiting = study === undefined && session.phase.value.name === "running";
  return (
    <>
      {study?.link && (
        <label class="row">
          {t("share.with_notes")}
          <input
            type="checkbox"
            class="switch"
            name="with-notes"
            checked={holdsStudy}
            onChange={() => setWantsStudy(!holdsStudy)}
          />
        </label>
      )}
      {study && !study.link && <p class="warning">{t("share.too_large")}</p>}
      {!isWaiting && <LinkBox fragment={fragment} text={fragment === now.link ? now.text : null} />}
      <h3 class="legend">{t("share.picture")}</h3>
      <Pictures />
      <h3 class="legend">{t("share.file")}</h3>
      <div class="buttons">
        <SaveButton format="sgf" />
        <SaveButton format="text" />
        <Button action="save-html" onClick={() => savePage()}>
          {t("share.file.html")}
        </Button>
      </div>
      <details>
        <summary>{t("action.more_options")}</summary>
        <div class="buttons">
          <SaveButton format="lib" />
          <SaveButton format="psq" />
        </div>
      </details>
      {!isTask && <Snippets fragment={fragment} />}
      {things && (
        <p
          role="alert"
          class="warning"
          ref={(notice) => notice?.scrollIntoView({ block: "nearest" })}
        >
          {t("lost", { things })}
        </p>
      )}
      <FileProgress />
      <FileRefusal />
    </>
  );
}

/** Of the position that was on the board when it was asked for. */
function AsPuzzle() {
  const own = inMode("puzzle")?.puzzle.link ?? null;
  const pose = () => {
    refused.value = posed.value = null;
    send({ type: "pose", puzzle: own });
  };
  // Before the first paint, which would show the last puzzle.
  useLayoutEffect(() => {
    pose();
    return () => send({ type: "cancel" });
  }, []);
  const puzzle = posed.value;
  const isIdle = session.job.value?.kind !== "file" && session.queue.value.length === 0;
  return (
    <>
      <p data-task>{puzzle ? describePhrases(puzzle.task) : t("share.puzzle.hint")}</p>
      {puzzle && (
        <>
          <LinkBox fragment={puzzle.link} />
          <div class="buttons">
            <Button action="save-html" onClick={() => savePage({ puzzles: [puzzle.link] })}>
              {t("share.save_page")}
            </Button>
          </div>
          <Snippets fragment={puzzle.link} />
        </>
      )}
      {!puzzle && isIdle && !refused.value && (
        <div class="buttons">
          <Button action="pose" onClick={pose}>
            {t("share.puzzle.check")}
          </Button>
        </div>
      )}
      <FileProgress />
      <FileRefusal />
    </>
  );
}

function Pictures() {
  const [share, setShare] = useState<number | null>(null);
  const making = useRef<object | null>(null);
  const stop = () => {
    making.current = null;
    setShare(null);
  };
  useEffect(() => stop, []);

  async function animate() {
    if (making.current) return;
    const own = {};
    making.current = own;
    await saveGif((done) => {
      if (making.current === own) setShare(done);
      return making.current === own;
    }).finally(() => making.current === own && stop());
  }

  return (
    <>
      <div class="buttons">
        <Button action="save-png" onClick={savePng}>
          PNG
        </Button>
        <Button action="save-svg" onClick={saveSvg}>
          SVG
        </Button>
        <Button action="save-gif" onClick={animate}>
          {t("share.gif")}
        </Button>
      </div>
      {share !== null && <Progress label={t("open.working")} share={share} cancel={stop} />}
    </>
  );
}

function SaveButton({ format }: { format: "sgf" | "psq" | "text" | "lib" }) {
  return (
    <Button action={`save-${format}`} onClick={() => send({ type: "export", format })}>
      {t(`share.file.${format}`)}
    </Button>
  );
}
