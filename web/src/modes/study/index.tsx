import en from "../../../../gomoku_core/locales/en/study.json";
import zh from "../../../../gomoku_core/locales/zh/study.json";
import type { StudySnapshot, Tab } from "../../bridge/protocol";
import { openDialog } from "../../controls/Dialog";
import { send } from "../../game";
import { ToolButton } from "../../panels/Actions";
import { Decisions } from "../../panels/Guide";
import type { BoardOptions } from "../../panels/mode";
import { EngineState, Message } from "../../panels/Status";
import { isSourceMissing } from "../../storage/sources";
import { addWording, t } from "../../wording";
import { AnalysisTab } from "./AnalysisTab";
import { MovesTab } from "./MovesTab";
import { Navigation, seek, step } from "./navigation";
import { ReviewTab } from "./ReviewTab";

const TABS = { moves: MovesTab, review: ReviewTab, analysis: AnalysisTab };

addWording({ en, zh });

export const board: BoardOptions = { releasesFocus: true };

export function shortcut(key: string, { study }: StudySnapshot): (() => void) | undefined {
  return {
    ArrowLeft: () => step(-1, study),
    ArrowRight: () => step(1, study),
    Home: () => seek(0, study),
    End: () => seek(study.rows.length, study),
  }[key];
}

export function Panel({ now: { study, tab, ending, actions } }: { now: StudySnapshot }) {
  const Content = TABS[tab];
  return (
    <>
      <Navigation study={study} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="pane" aria-label={t(`study.${tab}`)} tabIndex={0}>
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
            isPressed={name === tab}
            onClick={() => send({ type: "tab", tab: name })}
          />
        ))}
        <ToolButton
          icon="share"
          action="share"
          label={t("action.share")}
          onClick={() => openDialog("share")}
        />
      </div>
    </>
  );
}
