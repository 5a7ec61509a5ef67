import { useEffect, useState } from "preact/hooks";
import type { PlayerInfo } from "../../python/protocol";

const LOW_MS = 10_000;

/** It only shows the time. Python decides when the time has run out. */
export function Clock({
  player: { time_left, deadline },
}: {
  player: Pick<PlayerInfo, "time_left" | "deadline">;
}) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = deadline === null ? undefined : setInterval(() => redraw(Date.now()), 100);
    return () => clearInterval(timer);
  }, [deadline]);
  if (time_left === null) return null;
  const left = deadline === null ? time_left : Math.max(0, deadline - Date.now());
  const seconds = Math.ceil(left / 1000);
  return (
    <span class="clock" role="timer" data-low={left < LOW_MS || undefined}>
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </span>
  );
}
