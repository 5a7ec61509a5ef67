import { useLayoutEffect, useRef } from "preact/hooks";
import { describeLevel } from "../../game/describe";
import type { BotLadder } from "../../python/protocol";
import { t } from "../../wording";
import { output } from "./runner";

const COLUMNS = ["won", "drawn", "lost"] as const;

export function Ladder({ ladder, isRunning }: { ladder: BotLadder; isRunning: boolean }) {
  return (
    <div class="bot-ladder">
      {isRunning && (
        <div class="loading">
          <progress aria-label={t("workshop.trial.ladder")} value={ladder.progress} />
        </div>
      )}
      <table>
        <thead>
          <tr>
            <th>{t("workshop.against")}</th>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`workshop.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...ladder.rungs].reverse().map((rung) => (
            <tr key={rung.level} data-level={rung.level}>
              <td>{describeLevel(rung.level)}</td>
              {COLUMNS.map((column) => (
                <td key={column}>{rung[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Output() {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [output.value]);
  if (!output.value) return null;
  return (
    // biome-ignore lint/a11y: a keyboard must be able to scroll it
    <pre class="output" ref={box} tabIndex={0} role="group" aria-label={t("workshop.output")}>
      {output.value}
    </pre>
  );
}
