import { LeaveFriend } from "../features/live/LeaveFriend";
import { Live } from "../features/live/Live";
import { SendMove } from "../features/play/SendMove";
import { Setup } from "../features/play/setup/Setup";
import { GameBoard } from "../game/GameBoard";
import { snapshot } from "../game/game";
import { type PageName, page } from "../game/navigation";
import { Announcer } from "../game/Status";
import { Button } from "../ui/Button";
import { Dialog, shownDialog } from "../ui/Dialog";
import { t } from "../wording";
import { Footer } from "./Footer";
import { study, viewOf } from "./features";
import { Header } from "./Header";
import { Help } from "./Help";
import { Licences } from "./Licences";
import { Menu } from "./Menu";
import { fetchAllParts, hasPartFailed, part } from "./parts";
import { SettingsDialog } from "./Settings";

const share = part<typeof import("../features/share")>("features/share");

function Share() {
  const Loaded = share()?.Share;
  if (Loaded) return <Loaded />;
  return <Dialog title={t("share.title")}>{hasPartFailed.value && <PartFailed />}</Dialog>;
}

const DIALOGS = {
  setup: Setup,
  settings: SettingsDialog,
  help: Help,
  licences: Licences,
  menu: Menu,
  share: Share,
  send: SendMove,
  live: Live,
  leave: LeaveFriend,
};

const games = part<typeof import("../features/games")>("features/games");
const learn = part<typeof import("../features/learn")>("features/learn");

const PAGES = {
  games: () => games()?.MyGames,
  open: () => games()?.Open,
  learn: () => learn()?.Learn,
  puzzles: () => learn()?.Learn,
  ladder: () => learn()?.Learn,
  profiles: () => learn()?.Profiles,
  notebook: () => study()?.Notebook,
  collection: () => study()?.Collection,
} satisfies Record<PageName, unknown>;

export function App() {
  const now = snapshot.value;
  const view = page.value ? null : viewOf(now);
  const Page = (page.value && PAGES[page.value]()) ?? Loading;
  const ShownDialog = shownDialog.value && DIALOGS[shownDialog.value];
  return (
    <div class="app" data-mode={view ? now.mode : "page"} {...view?.layout?.(now)}>
      <Header>{view?.Toolbar && <view.Toolbar now={now} />}</Header>
      {view ? (
        <main>
          <GameBoard options={view.board?.(now) ?? {}} />
          <view.Panel now={now} />
          <Announcer />
        </main>
      ) : (
        <Page />
      )}
      <Footer />
      {ShownDialog && <ShownDialog />}
    </div>
  );
}

function Loading() {
  return <main class="page">{hasPartFailed.value && <PartFailed />}</main>;
}

function PartFailed() {
  return (
    <p class="page-main" role="alert">
      {t("app.part_failed")}
      <span>
        <Button action="retry" onClick={fetchAllParts}>
          {t("action.retry")}
        </Button>
      </span>
    </p>
  );
}
