// Choosing, naming, deleting and sharing bots.

import { useEffect, useState } from "preact/hooks";
import { dropFragment, featureLink } from "../../game/navigation";
import { useWork } from "../../game/work";
import { call } from "../../python/call";
import { unreadable } from "../../storage";
import {
  DeleteButton,
  distinct,
  IconButton,
  LinkBox,
  NameField,
  RenameButton,
  useDeletions,
  Warning,
} from "../../ui";
import { t } from "../../wording";
import * as bots from "./bots";

export function Shelf() {
  const bot = bots.open.value;
  const [isRenaming, setRenaming] = useState(false);
  const [link, setLink] = useState("");
  const [remove, deletionNotice] = useDeletions(bots.refresh, "offer");
  const work = useWork();
  const damaged = unreadable.value.bots ?? 0;
  useEffect(() => setLink(""), [bot.source, bot.name]);
  useEffect(() => {
    const fragment = featureLink.value;
    if (!fragment) return;
    featureLink.value = "";
    void work.run(() => bots.adopt(fragment)).then(dropFragment);
  }, [featureLink.value]);
  useEffect(() => void (work.hasFailed && work.cancel()), [bots.opened.value]);

  const name = bots.nameOf(bot);
  const writeLink = () => call("workshop.write_link", { name, source: bot.source }).then(setLink);
  const share = () => (link ? setLink("") : work.run(writeLink));
  const create = () => bots.create({ name: t("workshop.unnamed"), source: bots.EXAMPLES.random });
  const rename = (typed: string) => {
    setRenaming(false);
    if (typed && typed !== name) bots.change({ name: typed });
  };
  const isOwn = !bots.isExample(bot.key);
  return (
    <>
      <div class="shelf inline">
        {isRenaming ? (
          <NameField old={name} hint={t("workshop.unnamed")} onDone={rename} />
        ) : (
          <BotSelect />
        )}
        <IconButton icon="new" action="new-bot" label={t("workshop.new")} onClick={create} />
        {isOwn && <RenameButton onClick={() => setRenaming(true)} />}
        {isOwn && <DeleteButton onClick={() => remove(name, bots.remove)} />}
        <IconButton icon="share" action="share-bot" label={t("workshop.share")} onClick={share} />
      </div>
      {link && <LinkBox fragment={link} />}
      {work.hasFailed && work.status}
      {damaged > 0 && <Warning>{t("workshop.unreadable", { count: damaged })}</Warning>}
      {deletionNotice}
      {bots.isExample(bot.key) && <p class="note">{t(`workshop.example.${bot.key}.note`)}</p>}
      {bot.isShared && <p class="note">{t("workshop.shared")}</p>}
    </>
  );
}

function BotSelect() {
  const bot = bots.open.value;
  const others = bots.stored.value.map((each) => (each.key === bot.key ? bot : each));
  const own = bots.isExample(bot.key) || others.includes(bot) ? others : [...others, bot];
  const labels = distinct(own.map(bots.nameOf));
  return (
    <select
      name="bot"
      aria-label={t("workshop.bot")}
      value={bot.key}
      onChange={({ currentTarget }) => bots.choose(currentTarget.value)}
    >
      <optgroup label={t("workshop.tutorial")}>
        {Object.keys(bots.EXAMPLES).map((key, index) => (
          <option key={key} value={key}>
            {`${index + 1}. ${bots.nameOf({ key, name: "" })}`}
          </option>
        ))}
      </optgroup>
      {own.length > 0 && (
        <optgroup label={t("workshop.mine")}>
          {own.map((each, index) => (
            <option key={each.key} value={each.key}>
              {labels[index]}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
