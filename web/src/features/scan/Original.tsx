// The picture in the editor's panel, with what is in doubt.

import { SmallAction } from "../../game/Actions";
import { visit } from "../../game/navigation";
import { Button } from "../../ui";
import { t } from "../../wording";
import { Pixels } from "./Pixels";
import { lastRead } from "./picture";

export function Original(props: { isShown: boolean; isWhole: boolean; note: string }) {
  const read = props.isShown && lastRead.value;
  return (
    <div class="original">
      {read && (
        <Pixels pixels={read.pixels} around={props.isWhole ? undefined : read.grid.corners} />
      )}
      <div class="buttons">
        <p role="status">{props.note}</p>
        <SmallAction action="accept_scan" />
        {read && <Button action="adjust" label={t("scan.adjust")} onClick={() => visit("scan")} />}
      </div>
    </div>
  );
}
