import { snapshot } from "../game/game";
import { Rules } from "../game/Rules";
import type { Opening } from "../python/protocol";
import { release } from "../python/release";
import { Dialog } from "../ui";
import { type Key, t } from "../wording";

const OPENINGS = [...new Set(release.defaults.rules.flatMap(({ openings }) => openings))];

export function Help() {
  const { guide, setup } = snapshot.value;
  return (
    <Dialog title={t("help.title")}>
      {guide && <OpeningRule opening={setup.opening} />}
      <Rules first={setup.rule} />
      {navigator.maxTouchPoints > 0 && <p class="note">{t("help.zoom")}</p>}
      <h3 class="legend">{t("help.openings")}</h3>
      <p>{t("help.openings.why")}</p>
      {OPENINGS.filter((opening) => opening !== "free").map((opening) => (
        <OpeningRule key={opening} opening={opening} />
      ))}
      <h3 class="legend">{t("help.keyboard")}</h3>
      <p>{t("help.keys")}</p>
    </Dialog>
  );
}

function OpeningRule({ opening }: { opening: Opening }) {
  return (
    <p>
      <strong>{t(`opening_rule.${opening}`)}</strong>
      <br />
      {t(`opening_rule.${opening}.${opening === "taraguchi10" ? "help" : "summary"}` as Key)}
    </p>
  );
}
