import { useEffect, useRef, useState } from "preact/hooks";
import { snapshot } from "../../../game/game";
import type { Work } from "../../../game/work";
import { current, newToken } from "../../../storage";
import { Button, Choice, RULES, ruleField, Select, TextField, worded } from "../../../ui";
import { t } from "../../../wording";
import { createChapter, type Start, type Study } from "./chapters";

const STARTS = ["nothing", "tree", "line"] as const;

/** The form for a study's next chapter. Without a `study`, it also asks for a new study's name. */
export function NewChapter(props: { study?: Study; run: Work["run"]; close(): void }) {
  const { study, run, close } = props;
  const summary = current.value?.saved.summary;
  const hasGame = summary && !summary.is_chapter;
  const [holds, setHolds] = useState<Start["holds"]>(hasGame ? "tree" : "nothing");
  const lastRule = study?.chapters.at(-1)?.row.summary.rule;
  const [rule, setRule] = useState(lastRule ?? snapshot.value.setup.rule);

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const typed = (name: string) => `${fields.get(name) ?? ""}`.trim();
    close();
    const owner = study ?? { id: newToken(), name: typed("study") };
    void run(() => createChapter({ holds, rule }, owner, typed("chapter")));
  }

  return (
    <form ref={form} class="new-chapter stack card" onSubmit={onSubmit}>
      {!study && <TextField name="study" maxLength={80} label={t("notebook.study")} />}
      <TextField name="chapter" maxLength={80} label={t("notebook.chapter")} />
      {summary && (
        <Choice {...worded("notebook.holds", STARTS)} value={holds} onChange={setHolds} />
      )}
      <div class="buttons">
        {holds === "nothing" && <Select {...ruleField(RULES)} value={rule} onChange={setRule} />}
        <Button type="submit" action="create" isLoud label={t("notebook.create")} />
        <Button action="cancel-chapter" label={t("action.cancel")} onClick={close} />
      </div>
    </form>
  );
}
