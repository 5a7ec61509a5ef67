import { signal } from "@preact/signals";
import type { Study, StudySnapshot } from "../../bridge/protocol";
import { act, observe } from "../../game";
import { LeaveButton, MenuButton, ToolButton } from "../../panels/Actions";
import { Decisions } from "../../panels/Guide";
import type { BoardOptions } from "../../panels/mode";
import { EngineState, Message } from "../../panels/Status";
import { isSourceMissing } from "../../storage/sources";
import { t } from "../../wording";
import { AnalysisTab } from "./AnalysisTab";
import { MovesTab } from "./MovesTab";
import { Navigation, seek, step } from "./navigation";
import { ReviewTab } from "./ReviewTab";

const TABS = { moves: MovesTab, review: ReviewTab, analysis: AnalysisTab };
type Tab = keyof typeof TABS;

const tab = signal<Tab>("moves");

observe((command, { change }) => {
  if (command.type === "review") tab.value = "review";
  else if (command.type === "analyse") tab.value = "analysis";
  else if (command.type === "study" || (change && change.game !== "same")) tab.value = "moves";
});

/** Opening a tab is the request for its work. */
function choose(name: Tab, study: Study): void {
  tab.value = name;
  if (name === "analysis") act("analyse");
  else if (study.analysis) {
    act("stop");
    seek(study.ply, study); // Clears the lines that Stop leaves on the board.
  }
  if (name === "review") act("review");
}

export const board: BoardOptions = { releasesFocus: true };

export function shortcut(key: string, { study }: StudySnapshot): (() => void) | undefined {
  return {
    ArrowLeft: () => step(-1, study),
    ArrowRight: () => step(1, study),
    Home: () => seek(0, study),
    End: () => seek(study.rows.length, study),
  }[key];
}

export function Panel({ now: { study, ending, actions } }: { now: StudySnapshot }) {
  const Content = TABS[tab.value];
  return (
    <>
      <Navigation study={study} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="pane" aria-label={t(`study.${tab.value}`)} tabIndex={0}>
        <EngineState />
        <Message />
        {!study.is_whole && (
          <small role="status">
            {t(isSourceMissing.value ? "study.not_whole" : "study.loading")}
          </small>
        )}
        {ending === null && !actions.includes("redo") && <Decisions />}
        <Content study={study} />
      </section>
      <div class="actions">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <ToolButton
            key={name}
            icon={name}
            action={`tab-${name}`}
            label={t(`study.${name}`)}
            isPressed={name === tab.value}
            onClick={() => choose(name, study)}
          />
        ))}
        <MenuButton />
        <LeaveButton />
      </div>
    </>
  );
}
