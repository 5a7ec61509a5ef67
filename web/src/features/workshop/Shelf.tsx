// Choosing, naming, deleting and sharing bots.

import { useEffect, useState } from "preact/hooks";
import { sharedBot } from "../../game/navigation";
import { useDeletions } from "../../ui/Deletions";
import { NameField } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { LinkBox } from "../../ui/LinkBox";
import { t } from "../../wording";
import * as bots from "./bots";
import { stop } from "./runner";

export function Shelf() {
  const bot = bots.open.value;
  const [isRenaming, setRenaming] = useState(false);
  const [link, setLink] = useState("");
  const [noteDeletion, deletionNotice] = useDeletions("offer");
  const [isLinkBad, setLinkBad] = useState(false);
  useEffect(() => setLink(""), [bot.source, bot.name]);
  useEffect(() => {
    const fragment = sharedBot.value;
    if (!fragment) return;
    sharedBot.value = "";
    void bots.adopt(fragment).then(
      () => {
        setLinkBad(false);
        history.replaceState(history.state, "", "#view=workshop");
      },
      () => setLinkBad(true),
    );
  }, [sharedBot.value]);
  // What runs must be what the editor shows.
  useEffect(stop, [bots.opened.value]);

  const rename = (name: string) => {
    setRenaming(false);
    if (name && name !== bots.nameOf(bot)) bots.change({ name });
  };
  const isOwn = !bots.isExample(bot.key);
  return (
    <>
      <div class="shelf">
        {isRenaming ? (
          <NameField old={bots.nameOf(bot)} hint={t("workshop.unnamed")} onDone={rename} />
        ) : (
          <BotSelect />
        )}
        <IconButton
          icon="new"
          action="new-bot"
          label={t("workshop.new")}
          onClick={() => bots.create({ name: t("workshop.unnamed"), source: bots.EXAMPLES.random })}
        />
        {isOwn && (
          <>
            <IconButton
              icon="edit"
              action="rename"
              label={t("games.rename")}
              onClick={() => setRenaming(true)}
            />
            <IconButton
              icon="delete"
              action="remove"
              label={t("games.delete")}
              onClick={() => noteDeletion({ name: bots.nameOf(bot), undo: bots.remove() })}
            />
          </>
        )}
        <IconButton
          icon="share"
          action="share-bot"
          label={t("workshop.share")}
          onClick={async () => setLink(link ? "" : await bots.linkOf(bot))}
        />
      </div>
      {link && <LinkBox fragment={link} />}
      {isLinkBad && (
        <p role="alert" class="warning">
          {t("read.cut_link")}
        </p>
      )}
      {deletionNotice}
      {bots.isExample(bot.key) && (
        <p class="lesson-note">{t(`workshop.example.${bot.key}.note`)}</p>
      )}
      {bot.isShared && <p class="lesson-note">{t("workshop.shared")}</p>}
    </>
  );
}

function BotSelect() {
  const bot = bots.open.value;
  const others = bots.stored.value.map((each) => (each.key === bot.key ? bot : each));
  const own = bots.isExample(bot.key) || others.includes(bot) ? others : [...others, bot];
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
            {`${index + 1}. ${bots.nameOf({ key, name: "", source: "" })}`}
          </option>
        ))}
      </optgroup>
      {own.length > 0 && (
        <optgroup label={t("workshop.mine")}>
          {own.map((each) => (
            <option key={each.key} value={each.key}>
              {bots.nameOf(each)}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
