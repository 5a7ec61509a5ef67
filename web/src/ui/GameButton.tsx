import { isolate, t } from "../wording";
import { Button } from "./Button";
import { joinFacts } from "./labels";

interface Props {
  action: string;
  /** `index` is its place in a file. */
  game: { players: string[]; title: string; date: string; result?: string; index?: number };
  onClick(): void;
}

/** A row in a list of games from a file or the collection. */
export function GameButton({ action, game, onClick }: Props) {
  const { players, title, date, result, index } = game;
  const who = players.some(Boolean) && players.map((name) => isolate(name) || "?").join(" – ");
  return (
    <Button class="row" action={action} onClick={onClick}>
      <span>
        {index !== undefined && `${index + 1}. `}
        {who || isolate(title) || t("open.unnamed")}
        <small>{joinFacts([who && title, date])}</small>
      </span>
      <span class="result">{result}</span>
    </Button>
  );
}
