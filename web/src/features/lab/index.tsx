// What only a few players want: other opponents, games between AIs, and the workshop.

import { describeLevel } from "../../game/describe";
import { snapshot } from "../../game/game";
import { startGame, visit } from "../../game/navigation";
import type { Classic } from "../../python/protocol";
import { release } from "../../python/release";
import { distinct, Offer, openDialog, Page, SettingSwitch } from "../../ui";
import { t } from "../../wording";
import * as bots from "../workshop/bots";

function playClassic(classic: Classic): void {
  const { rule, size } = snapshot.value.setup;
  startGame({ ...release.defaults.snapshot.setup, rule, size, levels: [classic, classic] });
}

export function Lab() {
  const names = distinct(bots.stored.value.map(bots.nameOf));
  return (
    <Page title={t("place.lab")} side={<small>{t("lab.hint")}</small>}>
      <section class="list">
        <Offer
          title={t("mode.watch")}
          hint={t("lab.watch.hint")}
          action="watch"
          label={t("lab.open")}
          onClick={() => openDialog("watch")}
        />
        <Offer
          title={t("place.workshop")}
          hint={t("lab.workshop.hint")}
          action="workshop"
          label={t("lab.open")}
          onClick={() => visit("workshop")}
        />
        <SettingSwitch name="thinking" />
      </section>
      <section class="list" hidden={names.length === 0}>
        <h3>{t("workshop.mine")}</h3>
        {bots.stored.value.map(({ key }, index) => (
          <Offer
            title={names[index] ?? ""}
            action="play-bot"
            label={t("ladder.play")}
            onClick={() => bots.challenge(key)}
          />
        ))}
      </section>
      <section class="list">
        <h3>{t("lab.classics")}</h3>
        {release.defaults.classics.map((classic) => (
          <Offer
            title={describeLevel(classic)}
            hint={t(`lab.classic.${classic}`)}
            action={`play-${classic}`}
            label={t("ladder.play")}
            onClick={() => playClassic(classic)}
          />
        ))}
      </section>
    </Page>
  );
}
