// Leads the players through an opening rule.

import { useState } from "preact/hooks";
import { upTo } from "../board/points";
import type { Guide, Snapshot } from "../python/protocol";
import { Button, Select } from "../ui";
import { type Key, t } from "../wording";
import { send, snapshot } from "./game";

/** What the opening rule asks of the person here, or nothing if it is not their turn. */
export function instruction({ guide, turn: color, awaiting }: Snapshot): string {
  if (!guide || awaiting !== "person") return "";
  const { side, left, count } = guide;
  return t(guide.instruction as Key, { color, side, left, count });
}

/** Whether the opening waits for a button, and not for a tap on the board. */
export function isChoosing(guide: Guide | null): guide is Guide {
  return guide?.task === "decide" || guide?.task === "declare";
}

export function Decisions() {
  const { guide, awaiting } = snapshot.value;
  if (awaiting !== "person" || !isChoosing(guide)) return null;
  if (guide.most) return <Declaration most={guide.most} />;
  return (
    <span class="buttons decisions">
      {guide.options.map(({ decision, effect, offers }) => (
        <Button action={`decide-${decision}`} onClick={() => send({ type: "decide", decision })}>
          {t(`decide.${decision}`)}
          <small>{t(`decide.${effect}.hint`, { count: offers })}</small>
        </Button>
      ))}
    </span>
  );
}

function Declaration({ most }: { most: number }) {
  const [count, setCount] = useState(2);
  return (
    <span class="buttons">
      <Select
        name="count"
        title={t("decide.count.label")}
        options={upTo(most).map((index) => index + 1)}
        value={count}
        label={String}
        onChange={setCount}
      />
      <Button action="declare" onClick={() => send({ type: "decide", decision: count })}>
        {t("decide.count")}
      </Button>
    </span>
  );
}
