import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeSetup } from "../../../game/describe";
import { FileProgress } from "../../../game/FileStatus";
import { refused, send, session } from "../../../game/game";
import { EngineState } from "../../../game/Status";
import type { GameRow } from "../../../storage/database";
import { amendRow } from "../../../storage/games";
import { Button } from "../../../ui/Button";
import { type Deletion, useDeletions } from "../../../ui/Deletions";
import { FileButton, NameField } from "../../../ui/fields";
import { IconButton } from "../../../ui/Icon";
import { Aside, Page } from "../../../ui/Page";
import { describeRefusal, type Key, t } from "../../../wording";
import { fileFault } from "../files";
import * as notebook from "./chapters";
import { NewChapter } from "./NewChapter";

export function Notebook() {
  /** The study that is getting a chapter, or null for a new study. */
  const [adding, setAdding] = useState<string | null>();
  const [due, setDue] = useState<Record<string, number>>({});
  const [noteDeletion, deletionNotice] = useDeletions();
  useEffect(() => {
    fileFault.value = "";
    refused.value = null;
    void notebook.refresh();
    void session.request({ type: "count_drills" }).then((reply) => setDue(reply.drills_due ?? {}));
    return () => send({ type: "cancel" });
  }, []);
  const close = () => setAdding(undefined);
  const fault = fileFault.value || (refused.value && describeRefusal(refused.value.refusal));
  const side = (
    <Aside name="notebook" title={t("notebook.about")}>
      {t("notebook.hint")}
    </Aside>
  );
  return (
    <Page title={t("notebook.title")} side={side}>
      <div class="buttons">
        <Button action="new-study" onClick={() => setAdding(null)}>
          {t("notebook.new")}
        </Button>
        <FileButton name="study-file" label={t("notebook.import")} onFile={notebook.importStudy} />
      </div>
      {adding === null && <NewChapter close={close} />}
      <EngineState />
      <FileProgress />
      {fault && (
        <p role="alert" class="warning">
          {fault}
        </p>
      )}
      {notebook.chapters.value?.length === 0 && adding !== null && <p>{t("notebook.none")}</p>}
      {[...notebook.studies.value].map(([name, rows]) => (
        <Study key={name} name={name} rows={rows} due={due} noteDeletion={noteDeletion}>
          {adding === name ? (
            <NewChapter after={rows.at(-1)} close={close} />
          ) : (
            <div class="buttons">
              <Button action="add-chapter" onClick={() => setAdding(name)}>
                {t("notebook.add")}
              </Button>
              <Button action="export-study" onClick={() => notebook.exportStudy(rows)}>
                {t("notebook.export")}
              </Button>
              <Button action="export-page" onClick={() => notebook.exportPage(name, rows)}>
                {t("notebook.page")}
              </Button>
            </div>
          )}
        </Study>
      ))}
      {deletionNotice}
    </Page>
  );
}

interface StudyProps {
  name: string;
  rows: GameRow[];
  /** How many positions wait to be drilled, by the chapter's id. */
  due: Record<string, number>;
  noteDeletion(deletion: Deletion): void;
  children: ComponentChildren;
}

function Study({ name, rows, due, noteDeletion, children }: StudyProps) {
  const remove = async (title: string, removed: GameRow[]) =>
    noteDeletion({ name: title, undo: await notebook.removeChapters(removed) });
  return (
    <section class="list study">
      <Named
        name={name}
        rename={(study) => notebook.renameStudy(rows, study)}
        remove={() => remove(name, rows)}
      >
        <h3 class="row">{name}</h3>
      </Named>
      {rows.map((row, index) => {
        const title = notebook.chapterName(row);
        // The key of a fork is its id and more.
        const count = due[row.key.split("+")[0] ?? ""];
        return (
          <Named
            key={row.key}
            name={title}
            rename={(typed) => notebook.change(() => amendRow(row.key, { name: typed }))}
            remove={() => remove(title, [row])}
          >
            <button
              type="button"
              class="row"
              data-action="open-chapter"
              onClick={() => notebook.openChapter(row.key)}
            >
              <span>{title}</span>
              <span class="result warning">{count && t("study.due", { count })}</span>
              <small>{row.trouble ? t(row.trouble as Key) : describeSetup(row.summary)}</small>
            </button>
            {index > 0 && (
              <IconButton
                icon="up"
                action="move-up"
                label={t("notebook.move_up")}
                onClick={() => notebook.moveUp(rows, index)}
              />
            )}
          </Named>
        );
      })}
      {children}
    </section>
  );
}

interface NamedProps {
  name: string;
  rename(name: string): unknown;
  remove(): void;
  children: ComponentChildren;
}

function Named({ name, rename, remove, children }: NamedProps) {
  const [isRenaming, setRenaming] = useState(false);
  const finish = (typed: string) => {
    setRenaming(false);
    if (typed !== name) rename(typed);
  };
  if (isRenaming) return <NameField old={name} hint={name} onDone={finish} />;
  return (
    <div class="game">
      {children}
      <IconButton
        icon="edit"
        action="rename"
        label={t("games.rename")}
        onClick={() => setRenaming(true)}
      />
      <IconButton icon="delete" action="remove" label={t("games.delete")} onClick={remove} />
    </div>
  );
}
