import { t } from "../wording";
import { Button } from "./Button";

/** A progress bar with Cancel. `share` runs from 0 to 1, or is null if it is not known. */
export function Progress(props: { label: string; share: number | null; cancel(): void }) {
  return (
    <div class="offer working">
      <label class="detail loading">
        {props.label}
        <progress key={props.share === null} value={props.share ?? undefined} />
      </label>
      <Button action="cancel" label={t("action.cancel")} onClick={props.cancel} />
    </div>
  );
}
