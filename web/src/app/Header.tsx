import type { ComponentChildren } from "preact";
import { PLACES, place, visit } from "../game/navigation";
import { changeSettings, settings } from "../storage/settings";
import { openDialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { t } from "../wording";

/** `children` are the mode's own. */
export function Header({ children }: { children: ComponentChildren }) {
  const { sound } = settings.value;
  return (
    <header class="header">
      <h1>{t("app.name")}</h1>
      <nav class="places">
        {PLACES.map((name) => (
          <a
            key={name}
            href={`#view=${name}`}
            data-action={`view-${name}`}
            aria-current={name === place.value ? "page" : undefined}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              visit(name);
            }}
          >
            {t(`place.${name}`)}
          </a>
        ))}
      </nav>
      {children}
      <div class="tools">
        <IconButton
          icon="help"
          action="help"
          label={t("help.title")}
          onClick={() => openDialog("help")}
        />
        <IconButton
          icon={sound ? "sound" : "muted"}
          action="sound"
          label={t(sound ? "action.mute" : "action.unmute")}
          onClick={() => changeSettings({ sound: !sound })}
        />
      </div>
      <IconButton
        icon="menu"
        action="menu"
        label={t("menu.title")}
        onClick={() => openDialog("menu")}
      />
    </header>
  );
}
