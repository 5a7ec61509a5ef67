import { t } from "../wording";
import { Button } from "./Button";

/** `share` is null where the end is not known. */
export function Progress(props: { label: string; share: number | null; cancel(): void }) {
  return (
    <div class="offer working">
      <label class="detail loading">
        {props.label}
        <progress key={props.share === null} value={props.share ?? undefined} />
      </label>
      <Button action="cancel" onClick={props.cancel}>
        {t("action.cancel")}
      </Button>
    </div>
  );
}
