// Updates what lies outside the app's element: the attributes of <html>, the title, the theme.

import { computed, effect } from "@preact/signals";
import { waitingGames } from "../features/online/start";
import { inMode, session, snapshot } from "../game/game";
import { place } from "../game/navigation";
import { offlineState } from "../offline/updates";
import { boardStyle, settings } from "../storage";
import { mediaSignal } from "../ui";
import { type Key, language, t } from "../wording";

const engineState = computed(() => {
  const { name } = session.phase.value;
  if (name === "running") return session.job.value?.kind === "move" ? "thinking" : "ready";
  return name === "failed" ? "failed" : "loading";
});

export function mirrorToDocument(): void {
  const root = document.documentElement;
  effect(() => {
    const { ending, attempt } = snapshot.value;
    const nodes = inMode("study")?.tree_nodes;
    if (nodes === undefined) delete root.dataset.treeNodes;
    else root.dataset.treeNodes = `${nodes}`;
    const friend = engineState.value === "ready" ? inMode("play")?.friend : null;
    if (friend?.tag && friend.status) root.dataset.online = friend.status;
    else delete root.dataset.online;
    root.dataset.try = attempt;
    root.dataset.engine = engineState.value;
    root.dataset.result = ending ? (ending.winner ?? "draw") : "";
    root.dataset.offline = offlineState.value;
  });

  effect(() => {
    root.lang = language.value;
    const manifest = `manifest${root.lang === "en" ? "" : `.${root.lang}`}.webmanifest`;
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
    const where = place.value === "play" ? "" : `${t(`place.${place.value}` as Key)} · `;
    const turn = waitingGames.value.length > 0 ? `● ${t("status.your_move")} · ` : "";
    document.title = turn + where + t("app.title");
    setMeta("apple-mobile-web-app-title", t("app.name"));
  });

  // It rejects where the game is not installed as an app.
  effect(() => void navigator.setAppBadge?.(waitingGames.value.length).catch(() => {}));

  const isSystemDark = mediaSignal("(prefers-color-scheme: dark)");
  effect(() => {
    const { theme } = settings.value;
    root.dataset.theme = theme === "auto" ? (isSystemDark.value ? "dark" : "light") : theme;
    root.dataset.board = boardStyle.value;
    setMeta("theme-color", getComputedStyle(root).getPropertyValue("--paper"));
  });
}

function setMeta(name: string, content: string): void {
  document.querySelector(`meta[name="${name}"]`)?.setAttribute("content", content);
}
