import type { ComponentChildren } from "preact";
import { coach } from "../features/play/coach";
import { PLACES, place, visit } from "../game/navigation";
import { changeSettings, settings } from "../storage";
import { IconButton, openDialog } from "../ui";
import { t } from "../wording";

const MARK = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

/** `children` is the mode's toolbar. */
export function Header({ children }: { children: ComponentChildren }) {
  const { sound } = settings.value;
  const DueCount = coach()?.DueCount;
  return (
    <header class="header">
      <h1 class="inline">
        <img src={MARK} alt="" />
        <span>{t("app.name")}</span>
      </h1>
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
            {name === "learn" && DueCount && <DueCount />}
          </a>
        ))}
      </nav>
      {children}
      <div class="tools">
        <IconButton icon="help" label={t("help.title")} onClick={() => openDialog("help")} />
        <IconButton
          icon={sound ? "sound" : "muted"}
          action="sound"
          label={t(sound ? "action.mute" : "action.unmute")}
          onClick={() => changeSettings({ sound: !sound })}
        />
      </div>
      <IconButton icon="menu" label={t("menu.title")} onClick={() => openDialog("menu")} />
    </header>
  );
}
