import { signal } from "@preact/signals";
import type { Study } from "../engine/protocol";
import { act, observe, snapshot } from "../game";
import { LeaveButton, MenuButton, ToolButton } from "../panels/Actions";
import { Decisions } from "../panels/Guide";
import { EngineState, Message } from "../panels/Status";
import { t } from "../wording";
import { AnalysisTab } from "./AnalysisTab";
import { MovesTab } from "./MovesTab";
import { Navigation } from "./navigation";
import { ReviewTab } from "./ReviewTab";

const TABS = { moves: MovesTab, review: ReviewTab, analysis: AnalysisTab };
type Tab = keyof typeof TABS;

const tab = signal<Tab>("moves");

observe((command, { change }) => {
  if (command.type === "review") tab.value = "review";
  else if (command.type === "study" || (change && change.game !== "same")) tab.value = "moves";
});

/** Opening a tab is the request for its work. */
function choose(name: Tab): void {
  tab.value = name;
  if (name === "analysis") act("analyse");
  else if (snapshot.value.study?.analysis) act("stop");
  if (name === "review") act("review");
}

export function StudyPanel({ study }: { study: Study }) {
  const Content = TABS[tab.value];
  return (
    <>
      <Navigation study={study} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="pane" aria-label={t(`study.${tab.value}`)} tabIndex={0}>
        <EngineState />
        <Message />
        {snapshot.value.ending === null && !snapshot.value.actions.includes("redo") && (
          <Decisions />
        )}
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
            onClick={() => choose(name)}
          />
        ))}
        <MenuButton />
        <LeaveButton />
      </div>
    </>
  );
}
