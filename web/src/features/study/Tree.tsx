import { useLayoutEffect, useRef } from "preact/hooks";
import type { Study, TreeMove, TreeRow } from "../../python/protocol";
import { t } from "../../wording";
import { GRADE_MARKS } from "./grades";
import { describeRow, jump, seek } from "./navigation";

export function Tree({ rows, study }: { rows: TreeRow[]; study: Study }) {
  const list = useRef<HTMLOListElement>(null);
  const place = rows.flatMap(({ moves }) => moves).find(({ ply }) => ply === study.ply)?.address;
  useLayoutEffect(() => {
    const box = list.current;
    const top = box?.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0;
    // A third of the way down, as the moves that follow matter more than those before.
    box?.scrollTo({ top: top - box.clientHeight / 3 });
  }, [place]);
  return (
    <ol ref={list} class="moves" aria-label={t("study.moves")}>
      {rows.map(({ depth, moves, are_alternatives }) => (
        <li
          key={moves[0]?.address}
          data-branch={depth > 0 || undefined}
          data-alternatives={are_alternatives || undefined}
          style={{ "--depth": depth }}
        >
          {moves.map((move) => (
            <Move key={move.address} move={move} study={study} />
          ))}
        </li>
      ))}
    </ol>
  );
}

function Move({ move, study }: { move: TreeMove; study: Study }) {
  const { address, number, is_black, name, ply, is_folded } = move;
  const grade = ply ? study.rows[ply - 1]?.grade : null;
  return (
    <button
      type="button"
      class="inline"
      data-grade={grade ?? undefined}
      data-on-line={ply ? "" : undefined}
      aria-current={ply === study.ply || undefined}
      tabIndex={ply === Math.max(study.ply, 1) ? 0 : -1}
      onClick={() => (ply ? seek(ply, study) : jump(address))}
    >
      {number && (
        <small class="move-number" data-side={is_black ? "black" : "white"}>
          {number}
        </small>
      )}
      {describeRow(move)}
      {grade && GRADE_MARKS[grade]}
      {name && <q class="name">{name}</q>}
      {is_folded && <i title={t("study.folded")}>+</i>}
    </button>
  );
}
