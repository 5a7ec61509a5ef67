import type { ComponentChildren } from "preact";
import { Board, type BoardProps } from "../board/Board";
import type { PointProps } from "../board/Point";
import { judge, writeFragment } from "./link";
import { stonesAt, type Tree, type TreeNode } from "./tree";
import type { Translate } from "./wording";

/** The props that the element passes to a replay or a puzzle. */
export interface Shown {
  tree: Tree;
  keys: URLSearchParams;
  /** The address of the full game. Without one there is no link to it. */
  site: string;
  t: Translate;
}

interface FrameProps extends Shown {
  title: string;
  /** The position to draw. */
  node: TreeNode;
  board: Omit<BoardProps, "size" | "stones" | "name" | "describe">;
  message: string;
  children: ComponentChildren;
}

export function Frame({ tree, keys, site, t, title, node, board, message, children }: FrameProps) {
  const { size } = tree;
  const { position, winning, isOver } = judge(tree, node);
  const fouls = isOver ? [] : position.forbiddenPoints();
  const describe = ({ point, stone, label, foul, isLast }: PointProps) =>
    [
      point,
      t(`point.${stone?.color ?? foul ?? "empty"}`),
      label?.text,
      isLast && t("point.last"),
      winning.includes(point) && t("point.winning"),
    ]
      .filter(Boolean)
      .join(t("embed.separator"));
  return (
    <>
      {title && <p class="title">{title}</p>}
      <Board
        size={size}
        name={t("embed.board", { size })}
        describe={describe}
        stones={stonesAt(tree, node)}
        hasCoordinates
        hasNumbers
        {...board}
        marks={{ last: node.move, winning, isStruck: winning.length > 0, fouls, ...board.marks }}
      />
      <div class="controls">
        {children}
        <OpenLink keys={keys} site={site} t={t} />
      </div>
      <p class="message" role="status">
        {message}
      </p>
    </>
  );
}

export function OpenLink({ keys, site, t }: Omit<Shown, "tree">) {
  if (!site) return null;
  return (
    <a data-action="open" href={site + writeFragment(keys)} target="_blank" rel="noopener">
      {t("embed.open")}
    </a>
  );
}
