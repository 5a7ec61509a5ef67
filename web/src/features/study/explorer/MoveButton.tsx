import type { ComponentChildren } from "preact";
import { act, play, snapshot } from "../../../game/game";
import { shownLine } from "../../../game/notes";
import { Button } from "../../../ui";
import { t } from "../../../wording";

/** A row that plays its move, and shows it on the board while it is pointed at. */
export function MoveButton({ move, children }: { move: string; children: ComponentChildren }) {
  const isPass = move === "pass";
  const hover = (isOn: boolean) => (event: PointerEvent) => {
    if (event.pointerType !== "mouse" || isPass) return;
    const stones = [{ point: move, color: snapshot.value.turn, number: null }];
    shownLine.value = isOn ? { name: move, stones } : null;
  };
  return (
    <Button
      class="explored"
      action="explore-move"
      onPointerEnter={hover(true)}
      onPointerLeave={hover(false)}
      onClick={() => (isPass ? act("pass") : play(move))}
    >
      <strong>{isPass ? t("action.pass") : move}</strong>
      {children}
    </Button>
  );
}
