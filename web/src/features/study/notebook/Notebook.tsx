import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeSetup } from "../../../game/describe";
import { isVisible } from "../../../game/pondering";
import { EngineState } from "../../../game/Status";
import { StoredThumbnail } from "../../../game/StoredThumbnail";
import { discardGames } from "../../../game/stored-games";
import { useWork } from "../../../game/work";
import { relabel } from "../../../storage";
import {
  Aside,
  Button,
  FileButton,
  IconButton,
  Named,
  Page,
  type Remove,
  useDeletions,
} from "../../../ui";
import { type Key, t } from "../../../wording";
import type { Study } from "./chapters";
import * as notebook from "./chapters";
import { NewChapter } from "./NewChapter";

export function Notebook() {
  /** The id of the study that is getting a chapter, or null for a new study. */
  const [adding, setAdding] = useState<string | null>();
  const [remove, deletionNotice] = useDeletions(notebook.refresh);
  const { run, status } = useWork();
  // More positions may have come due while the tab was hidden.
  useEffect(() => void (isVisible.value && notebook.refresh()), [isVisible.value]);
  const close = () => setAdding(undefined);
  const open = (file: File) => run((options) => notebook.importStudy(file, options));
  const saveSgf = (study: Study) => () => run((options) => notebook.exportStudy(study, options));
  const savePage = (study: Study) => () => run((options) => notebook.exportPage(study, options));
  const side = (
    <Aside name="notebook" title={t("notebook.about")}>
      {t("notebook.hint")}
    </Aside>
  );
  return (
    <Page title={t("notebook.title")} side={side}>
      <div class="buttons">
        <Button action="new-study" label={t("notebook.new")} onClick={() => setAdding(null)} />
        <FileButton name="study-file" label={t("notebook.import")} onFile={open} />
      </div>
      {adding === null && <NewChapter run={run} close={close} />}
      <EngineState />
      {status}
      {notebook.studies.value?.length === 0 && adding !== null && <p>{t("notebook.none")}</p>}
      {notebook.studies.value?.map((study) => (
        <StudyList key={study.id} study={study} remove={remove}>
          {adding === study.id ? (
            <NewChapter study={study} run={run} close={close} />
          ) : (
            <div class="buttons">
              <Button action="add-chapter" onClick={() => setAdding(study.id)}>
                {t("notebook.add")}
              </Button>
              <Button action="export-study" label={t("notebook.export")} onClick={saveSgf(study)} />
              <Button action="export-page" label={t("notebook.page")} onClick={savePage(study)} />
            </div>
          )}
        </StudyList>
      ))}
      {deletionNotice}
    </Page>
  );
}

function StudyList(props: { study: Study; remove: Remove; children: ComponentChildren }) {
  const { study, remove, children } = props;
  return (
    <section class="list study">
      <Named
        name={study.name}
        hint={study.label}
        rename={(name) => notebook.arrange(study, name)}
        remove={() => remove(study.label, () => discardGames(notebook.keysOf(study)))}
      >
        <h3 class="row">{study.label}</h3>
      </Named>
      {study.chapters.map(({ name, row, row: { key, trouble, summary }, due }, index) => (
        <Named
          key={key}
          name={name}
          rename={(typed) => relabel(key, { name: typed }).then(notebook.refresh)}
          remove={() => remove(name, () => discardGames([key]))}
        >
          <Button class="row" action="open-chapter" onClick={() => notebook.openChapter(key)}>
            <StoredThumbnail row={row} />
            <span>{name}</span>
            <span class="result warning">{due > 0 && t("study.due", { count: due })}</span>
            <small>{trouble ? t(trouble as Key) : describeSetup(summary)}</small>
          </Button>
          {index > 0 && (
            <IconButton
              icon="up"
              action="move-up"
              label={t("notebook.move_up")}
              onClick={() => notebook.moveUp(study, key)}
            />
          )}
        </Named>
      ))}
      {children}
    </section>
  );
}
