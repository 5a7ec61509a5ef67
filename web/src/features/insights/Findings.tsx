import type { ComponentChildren } from "preact";
import type { Example, Insights, Results, Trend } from "../../python/protocol";
import { Button, joinFacts, Stone } from "../../ui";
import { Thumbnail } from "../../ui/Thumbnail";
import { type Key, language, t } from "../../wording";
import { practiseNext } from "./start";

const oneDecimal = (value: number) =>
  value.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function Findings({ report, thumbnails }: Insights) {
  const { games, themes, trend, colors, openings, needed } = report;
  const missingColors = (["black", "white"] as const).filter((color) => needed[color]);
  return (
    <>
      <small>{t("insights.games", { count: games })}</small>
      <Section name="themes" needed={needed.themes}>
        {themes.map(({ theme, count, games, trend, examples }, index) => (
          <article key={theme} class="finding" data-finding={theme}>
            <Thumbnail {...thumbnails[examples[0]?.link ?? ""]} />
            <div class="list grow">
              <strong>{t(`theme.${theme}`)}</strong>
              <i class="amount" style={{ width: `${(100 * count) / (themes[0]?.count ?? 1)}%` }} />
              <small>{t("insights.count", { count, games })}</small>
              {trend && <Bars trend={trend} isSmall />}
              {trend && trend.direction !== "unclear" && <Direction trend={trend} />}
              <Practise examples={examples} isLoud={index === 0} />
            </div>
          </article>
        ))}
      </Section>
      <Section name="trend" needed={needed.trend}>
        {trend && <TrendChart trend={trend} />}
      </Section>
      <Section name="colors">
        {colors.map((results) => (
          <Group key={results.color} results={results} />
        ))}
        {missingColors.map((color) => (
          <small key={color}>{t("insights.colors.needed", { color, count: needed[color] })}</small>
        ))}
      </Section>
      <Section name="openings" needed={needed.openings}>
        {openings.map((opening) => (
          <Group results={opening} name={opening.name && t(`opening_name.${opening.name}` as Key)}>
            <LineThumbnail
              size={opening.size}
              line={opening.leaves_book?.line ?? opening.moves}
              advised={opening.leaves_book?.book_move}
            />
          </Group>
        ))}
        {openings.some((each) => each.leaves_book) && <small>{t("insights.book.marks")}</small>}
      </Section>
    </>
  );
}

interface SectionProps {
  name: "themes" | "trend" | "colors" | "openings";
  /** How many more games it needs. */
  needed?: number;
  children: ComponentChildren;
}

function Section({ name, needed, children }: SectionProps) {
  return (
    <section data-section={name}>
      <h3>{t(`insights.${name}`)}</h3>
      {needed ? <small>{t(`insights.${name}.needed` as Key, { count: needed })}</small> : children}
    </section>
  );
}

function Practise({ examples, isLoud }: { examples: Example[]; isLoud?: boolean }) {
  const start = () => practiseNext(examples.map(({ link }) => link));
  return (
    <div class="buttons">
      {examples.length > 0 && (
        <Button action="practise" label={t("insights.practise")} isLoud={isLoud} onClick={start} />
      )}
    </div>
  );
}

function Direction({ trend: { direction } }: { trend: Trend }) {
  return <small data-direction={direction}>{t(`insights.trend.${direction}`)}</small>;
}

/** A bar for each period. Small ones show their figures only to a screen reader. */
function Bars({ trend: { periods }, isSmall }: { trend: Trend; isSmall?: boolean }) {
  const most = Math.max(...periods.map(({ per_game }) => per_game)) || 1;
  return (
    <ol class="periods" data-small={isSmall} aria-label={t("insights.trend")}>
      {periods.map(({ since, until, per_game }) => (
        <li title={`${since} – ${until}`}>
          <small class={isSmall ? "visually-hidden" : undefined}>{oneDecimal(per_game)}</small>
          <i class="amount" style={{ "--share": per_game / most }} />
        </li>
      ))}
    </ol>
  );
}

function TrendChart({ trend }: { trend: Trend }) {
  const { periods } = trend;
  return (
    <div class="list">
      <Bars trend={trend} />
      <div class="dates">
        <small>{periods[0]?.since}</small>
        <small>{periods.at(-1)?.until}</small>
      </div>
      <Direction trend={trend} />
    </div>
  );
}

/** The games with one colour, or with one opening, whose picture is the child. */
function Group(props: { results: Results; name?: string | null; children?: ComponentChildren }) {
  const { color, games, won, drawn, lost, mistakes_per_game, leaves_book, examples } =
    props.results;
  return (
    <article class="finding">
      {props.children}
      <div class="list grow">
        <strong class="inline">
          <Stone color={color} />
          {joinFacts([props.name ?? "", t("insights.as", { color })])}
        </strong>
        <div class="shares">
          {Object.entries({ won, drawn, lost }).map(([result, count]) => (
            <i data-share={result} style={{ flexGrow: count }} />
          ))}
        </div>
        <small>{t("insights.results", { games, won, drawn, lost })}</small>
        <small>{t("insights.rate", { rate: oneDecimal(mistakes_per_game) })}</small>
        {leaves_book && (
          <small>{t("insights.book", { move: leaves_book.move, count: leaves_book.games })}</small>
        )}
        <Practise examples={examples} />
      </div>
    </article>
  );
}

/** Moves from the empty board. With `advised`, the last of them is the one that is crossed. */
function LineThumbnail(props: { size: number; line: string[]; advised?: string }) {
  const stones = props.advised ? props.line.slice(0, -1) : props.line;
  return (
    <Thumbnail
      {...props}
      black={stones.filter((_, index) => index % 2 === 0)}
      white={stones.filter((_, index) => index % 2 === 1)}
      played={props.line[stones.length] ?? null}
    />
  );
}
