import "./styles/layout.css";
import "./styles/tree.css";
import "./styles/review.css";
import "./styles/explorer.css";
import type { ComponentChildren } from "preact";
import { SmallAction, ToolButton } from "../../game/Actions";
import { Decisions } from "../../game/Guide";
import { act, isSourceMissing, send, session } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { EngineState, Message } from "../../game/Status";
import type { Job, StudySnapshot, Tab } from "../../python/protocol";
import { mediaSignal, openDialog, Progress } from "../../ui";
import { t } from "../../wording";
import { Lines, Preparation } from "./AnalysisTab";
import { drawingOptions } from "./drawing";
import { BackToMyBoard, ExploreTab } from "./explorer/ExploreTab";
import { Notes } from "./MovesTab";
import { Navigation, seek, step } from "./navigation";
import { ReviewTab } from "./ReviewTab";
import { Tools } from "./Tools";

export { Collection } from "./explorer/Collection";
export { Notebook } from "./notebook/Notebook";

const TABS: Tab[] = ["moves", "review", "analysis", "explore"];

/** Whether there is room for a second column, so that the tree and the analysis show together. */
const isWide = mediaSignal("(aspect-ratio >= 7/5) and (width >= 72rem) and (height >= 36rem)");

export const layout = () => ({ "data-wide": isWide.value || undefined });

export function board({ study, tab }: StudySnapshot): BoardOptions {
  const drawing = drawingOptions(study.marks, isWide.value || tab === "moves");
  return { releasesFocus: true, alwaysNumbered: study.is_imported, ...drawing };
}

export function shortcut(key: string, { study }: StudySnapshot): (() => void) | undefined {
  return {
    ArrowLeft: () => step(-1, study),
    ArrowRight: () => step(1, study),
    Home: () => seek(0, study),
    End: () => seek(study.rows.length, study),
  }[key];
}

export function Panel({ now }: { now: StudySnapshot }) {
  const { study, tab, ending, actions } = now;
  const job = session.job.value;
  const isRewriting = job?.kind === "rewrite";
  const content = <Content now={now} job={job} />;
  const share = () => openDialog("share");
  return (
    <>
      <Navigation study={study} />
      <Pane name={isWide.value ? "tree" : tab}>
        <EngineState />
        <Message />
        {isRewriting && (
          <Progress label={t("study.rewriting")} share={job.progress} cancel={() => act("stop")} />
        )}
        {!study.is_whole && (
          <small role="status">
            {t(isSourceMissing.value ? "study.not_whole" : "study.loading")}
          </small>
        )}
        <div class="buttons way-back">
          <BackToMyBoard gameId={now.id} />
          <SmallAction action="keep_line" />
        </div>
        {ending === null && !actions.includes("redo") && <Decisions />}
        {(isWide.value || tab === "moves") && <Notes now={now} isLocked={isRewriting} />}
        {!isWide.value && content}
      </Pane>
      <div class="actions">
        {TABS.map((name) => (
          <ToolButton
            key={name}
            icon={name}
            action={`tab-${name}`}
            label={t(`study.${name}`)}
            isPressed={name === tab}
            onClick={() => send({ type: "tab", tab: name, keeps_analysis: isWide.value })}
          />
        ))}
        <ToolButton icon="share" action="share" label={t("action.share")} onClick={share} />
      </div>
      {isWide.value && (
        <Pane name={tab} isSide>
          {content}
        </Pane>
      )}
    </>
  );
}

function Pane(props: { name: Tab | "tree"; isSide?: boolean; children: ComponentChildren }) {
  const label = t(`study.${props.name}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={props.isSide ? "pane side" : "pane"} aria-label={label} tabIndex={0}>
      {props.children}
    </section>
  );
}

function Content({ now, job }: { now: StudySnapshot; job: Job | null }) {
  const { tab, exploration } = now;
  if (tab === "review") return <ReviewTab now={now} job={job} />;
  return (
    <>
      {(tab === "analysis" || isWide.value) && <Lines now={now} job={job} />}
      {tab === "analysis" && <Preparation />}
      {tab === "moves" && <Tools now={now} />}
      {exploration && <ExploreTab now={now} exploration={exploration} />}
    </>
  );
}
