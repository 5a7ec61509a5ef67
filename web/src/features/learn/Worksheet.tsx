// A worksheet for a class. Its puzzles show at once, and Print waits for their answers.

import "./worksheet.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { savePage } from "../../game/exports";
import { EngineState } from "../../game/Status";
import { useWork } from "../../game/work";
import { call } from "../../python/call";
import type { Worksheet as Sheet, Theme, WorksheetTerms } from "../../python/protocol";
import { boardStyle } from "../../storage";
import { Button, Choice, joinFacts, Page, ruleField, worded } from "../../ui";
import { language, t } from "../../wording";

const COUNTS = [2, 4, 6, 12, 18, 24];

/** The choices outlive the screen, for a teacher who makes several sheets. */
const terms = signal<WorksheetTerms>({
  rule: "freestyle",
  difficulty: "easy",
  themes: [],
  count: 6,
  seed: Date.now(),
});

function change(part: Partial<WorksheetTerms>): void {
  terms.value = { ...terms.value, ...part };
}

export function Worksheet() {
  const [sheet, setSheet] = useState<Sheet & { isReady: boolean }>();
  const work = useWork(t("worksheet.answering"));
  const write = () =>
    work.run(async (options) => {
      for (const has_answers of [false, true]) {
        const given = { terms: terms.value, language: language.value, has_answers };
        setSheet({ ...(await call("worksheet.write", given, options)), isReady: has_answers });
      }
    });
  useEffect(() => void write(), [terms.value, language.value, boardStyle.value]);
  const topics = sheet?.chosen.map((theme) => t(`theme.${theme}`)) ?? [];
  const level = t(`worksheet.difficulty.${terms.value.difficulty}`);
  const title = joinFacts([topics.length === 1 ? topics[0] : t("learn.section.puzzles"), level]);
  const save = () => work.run((options) => savePage({ puzzles: sheet?.puzzles, title }, options));
  const drawAgain = () => change({ seed: Date.now() });
  const count = sheet?.puzzles.length ?? Infinity;
  const printButton = sheet?.isReady && !work.isRunning && (
    <Button action="print" isLoud label={t("worksheet.print")} onClick={() => print()} />
  );
  return (
    <Page title={t("worksheet.title")} tools={printButton} side={sheet && <Terms sheet={sheet} />}>
      <EngineState />
      {work.status || (
        <div class="buttons">
          <Button action="draw-again" label={t("worksheet.others")} onClick={drawAgain} />
          <Button action="save-html" label={t("share.save_page")} onClick={save} />
        </div>
      )}
      {sheet?.isReady && count < terms.value.count && <p>{t("worksheet.fewer", { count })}</p>}
      {sheet && (
        <article class="worksheet">
          <h3>{title}</h3>
          <Preview sheet={sheet} />
        </article>
      )}
    </Page>
  );
}

function Terms({ sheet }: { sheet: Sheet }) {
  const { rule, difficulty, count } = terms.value;
  const chosen = sheet.themes.filter((theme) => terms.value.themes.includes(theme));
  const chip = (label: string, isOn: boolean, themes: Theme[]) => (
    <Button
      class="chip"
      action="theme"
      label={label}
      aria-pressed={isOn}
      onClick={() => change({ themes })}
    />
  );
  const toggled = (theme: Theme) =>
    chosen.includes(theme) ? chosen.filter((each) => each !== theme) : [...chosen, theme];
  return (
    <div class="stack">
      <Choice {...ruleField(sheet.rules)} value={rule} onChange={(rule) => change({ rule })} />
      <Choice
        {...worded("worksheet.difficulty", ["easy", "medium", "hard"])}
        value={difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Choice
        name="count"
        title={t("worksheet.count")}
        options={COUNTS}
        label={String}
        value={count}
        onChange={(count) => change({ count })}
      />
      <fieldset class="buttons themes note">
        <legend>{t("worksheet.themes")}</legend>
        {chip(t("worksheet.all_themes"), chosen.length === 0, [])}
        {sheet.themes.map((theme) =>
          chip(t(`theme.${theme}`), chosen.includes(theme), toggled(theme)),
        )}
      </fieldset>
    </div>
  );
}

/** A shadow root keeps the sheet's styles and the page's apart. */
function Preview({ sheet: { html, style } }: { sheet: Sheet }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const styles = new CSSStyleSheet();
    styles.replaceSync(style);
    Object.assign(root ?? {}, { adoptedStyleSheets: [styles], innerHTML: html });
  }, [html]);
  return <div ref={host} />;
}
