import type { Color } from "../python/protocol";
import { t } from "../wording";

/** A small stone in a line of text, which a screen reader names. */
export function Stone({ color }: { color: Color }) {
  return <span class={`stone ${color}`} role="img" aria-label={t(`color.${color}`)} />;
}
