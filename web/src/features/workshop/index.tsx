import "./workshop.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { SmallAction, ToolButton } from "../../game/Actions";
import { COLORS, describeLevel, explanation } from "../../game/describe";
import type { BoardOptions } from "../../game/mode";
import { EngineState, Message, Status } from "../../game/Status";
import type { RunBot, WorkshopSnapshot } from "../../python/protocol";
import { release } from "../../python/release";
import { Button, RULES, ruleField, Select, Stone, worded } from "../../ui";
import { describeRefusal, t } from "../../wording";
import { isOpponent, nameOf, open } from "./bots";
import { Editor } from "./Editor";
import { Reference } from "./Reference";
import { Ladder, Output } from "./Results";
import { hasFailed, isStarting, run, stop } from "./runner";
import { Shelf } from "./Shelf";

const { levels, classics } = release.defaults;
const TRIALS = ["watch", "play", "ladder"] as const;

type Terms = Omit<RunBot, "type" | "name">;
const terms = signal<Terms>({ trial: "watch", rule: "freestyle", color: "black", level: 1 });

export const board = ({ workshop }: WorkshopSnapshot): BoardOptions => ({ heat: workshop.heat });

export const layout = () => ({ "data-editing": !isOpponent.value || undefined });

function start(): void {
  void run(open.value.source, { type: "run_bot", name: nameOf(open.value), ...terms.value });
}

function showSource(): void {
  isOpponent.value = false;
}

export function Panel({ now }: { now: WorkshopSnapshot }) {
  useEffect(() => showSource, []);
  return isOpponent.value ? <GameAgainstBot now={now} /> : <SourceAndResults now={now} />;
}

function GameAgainstBot({ now }: { now: WorkshopSnapshot }) {
  const { fault } = now.workshop;
  const play = () => {
    terms.value = { ...terms.value, trial: "play", color: "white" };
    start();
  };
  useEffect(play, []);
  const fallback = fault ? describeRefusal(fault) : explanation(now);
  return (
    <>
      <div class="seats banner">
        <Stone color="white" />
        <strong class="name">{nameOf(open.value)}</strong>
      </div>
      <Status
        headline={headline(now)}
        message={{ fallback, children: <SmallAction action="review" /> }}
      />
      <div class="actions">
        <ToolButton
          icon="workshop"
          action="source"
          label={t("workshop.show_source")}
          onClick={showSource}
        />
        <ToolButton icon="new" action="new" label={t("action.new")} onClick={play} />
      </div>
    </>
  );
}

function SourceAndResults({ now }: { now: WorkshopSnapshot }) {
  const { is_running, ladder, fault } = now.workshop;
  return (
    <>
      <section class="pane code scrolls" aria-label={t("place.workshop")}>
        <Shelf />
        <Editor onRun={start} faultLine={Number(fault?.values.line)} />
        <Output />
        <Reference modules={now.workshop.modules} />
      </section>
      <div class="trial buttons">
        <Settings />
        {is_running && <Button action="stop" label={t("action.stop")} onClick={stop} />}
        <Button key="run" action="run" isLoud={!is_running} onClick={start}>
          {t("workshop.run")}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="outcome scrolls" tabIndex={0}>
        <EngineState />
        <p class="headline" role="status">
          {headline(now)}
        </p>
        {fault && (
          <p class="warning" role="alert">
            {describeRefusal(fault)}
          </p>
        )}
        <Message fallback={fault || ladder ? "" : explanation(now)}>
          {now.actions.includes("review") && !ladder && <SmallAction action="review" />}
        </Message>
        {ladder && <Ladder ladder={ladder} isRunning={is_running} />}
      </div>
    </>
  );
}

function headline({ workshop, awaiting, ending }: WorkshopSnapshot): string {
  const { trial, is_running, color, ladder } = workshop;
  if (hasFailed.value) return t("workshop.status.failed");
  if (isStarting.value) return t("workshop.status.starting");
  if (awaiting === "person") return t("workshop.status.your_turn");
  if (is_running) return t("workshop.status.playing", { color });
  if (!ending) return t(trial ? "workshop.status.stopped" : "workshop.status.ready");
  if (ladder?.highest) return t("workshop.status.held", { level: ladder.highest });
  if (ladder) return t("workshop.status.none_held");
  return t(`workshop.status.${!ending.winner ? "drew" : ending.winner === color ? "won" : "lost"}`);
}

function setTerm<Name extends keyof Terms>(name: Name) {
  return (value: Terms[Name]) => (terms.value = { ...terms.value, [name]: value });
}

function Settings() {
  const { trial, rule, color, level } = terms.value;
  return (
    <>
      <Select {...worded("workshop.trial", TRIALS)} value={trial} onChange={setTerm("trial")} />
      {trial === "watch" && (
        <Select<Terms["level"]>
          name="level"
          title={t("workshop.against")}
          options={[...levels, ...classics]}
          value={level}
          label={describeLevel}
          onChange={setTerm("level")}
        />
      )}
      {trial !== "ladder" && (
        <Select {...worded("workshop.color", COLORS)} value={color} onChange={setTerm("color")} />
      )}
      <Select {...ruleField(RULES)} value={rule} onChange={setTerm("rule")} />
    </>
  );
}
