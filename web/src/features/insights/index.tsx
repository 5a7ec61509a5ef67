import "./insights.css";
import { useEffect, useState } from "preact/hooks";
import { visit } from "../../game/navigation";
import { EngineState } from "../../game/Status";
import { useWork } from "../../game/work";
import { call } from "../../python/call";
import type { Insights as Found, NameCount, PlayersGames } from "../../python/protocol";
import { addMyName, changeSettings, getAll, save, settings } from "../../storage";
import { Aside, Button, Page, Progress, Warning } from "../../ui";
import { t } from "../../wording";
import { Findings } from "./Findings";
import { hasFailed, isReviewing, lastReview, setReviewing, sources } from "./reviewing";

export function Insights() {
  const [own, setOwn] = useState<PlayersGames | null>(null);
  const [found, setFound] = useState<Found | null>(null);
  const work = useWork(t("insights.reading"));
  const { me } = settings.value;
  const isOn = isReviewing.value;

  useEffect(() => {
    void work.run(async (options) => {
      const games = await call("insights.find_games", await sources(), options);
      void save(games.outdated.map((key) => ({ kind: "digests", key, item: null })));
      setOwn(games);
    });
  }, [me]);
  useEffect(() => {
    let isLatest = true;
    const refresh = async ({ games }: PlayersGames) => {
      const stored = (await getAll("digests")).map(({ key, text }) => [key, text]);
      const answer = await call("insights.report", { games, digests: Object.fromEntries(stored) });
      if (isLatest) setFound(answer);
    };
    if (own) refresh(own).catch(() => {});
    return () => {
      isLatest = false;
    };
  }, [own, isOn, lastReview.value]);

  const [total, waiting] = [own?.games.length ?? 0, found?.waiting ?? 0];
  const names = own?.names ?? [];
  const asksForName = names.length > 0 && !own?.is_named;
  const isEmpty = own !== null && total === 0 && !asksForName;
  const reviewAll = waiting > 0 && !isOn && (
    <Button action="review-all" isLoud onClick={() => setReviewing(true)}>
      {t("insights.review_all")}
    </Button>
  );
  const importButton = (
    <div class="buttons">
      <Button action="import" label={t("insights.import")} onClick={() => visit("collection")} />
    </div>
  );
  const side = (
    <Aside name="me" title={t("insights.imported")}>
      <div class="stack">
        <label class="field-label">
          <small>{t("insights.me.hint")}</small>
          <input
            name="me"
            value={me}
            onChange={({ currentTarget }) => changeSettings({ me: currentTarget.value })}
          />
        </label>
        {!asksForName && <Names names={names} />}
        {!isEmpty && importButton}
      </div>
    </Aside>
  );
  return (
    <Page title={t("insights.title")} tools={reviewAll} side={side}>
      <div class="insights stack" data-reviewed={found?.report.games} data-waiting={found?.waiting}>
        <EngineState />
        {(!own || work.hasFailed) && work.status}
        {hasFailed.value && <Warning>{t("insights.failed")}</Warning>}
        {asksForName && (
          <section class="list">
            <h3>{t("insights.me")}</h3>
            <Names names={names} />
          </section>
        )}
        {isEmpty && <p>{t("insights.none")}</p>}
        {isEmpty && importButton}
        {isOn && found && (
          <div>
            <Progress
              label={t("insights.progress", { done: total - waiting, total })}
              share={total ? 1 - waiting / total : null}
              cancel={() => setReviewing(false)}
            />
            <small>{t("insights.background")}</small>
          </div>
        )}
        {!isOn && waiting > 0 && <p>{t("insights.waiting", { count: waiting })}</p>}
        {found && found.report.games > 0 && <Findings {...found} />}
      </div>
    </Page>
  );
}

/** The commonest names in imported games. A press adds one to the player's own. */
function Names({ names }: { names: NameCount[] }) {
  return (
    <div class="buttons">
      {names.map(({ name, games }) => (
        <Button key={name} class="chip" action="is-me" onClick={() => addMyName(name)}>
          <bdi class="name">{name}</bdi> <small>{games}</small>
        </Button>
      ))}
    </div>
  );
}
