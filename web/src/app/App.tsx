import { insights } from "../features/insights/start";
import { LeaveFriend } from "../features/live/LeaveFriend";
import { Live } from "../features/live/Live";
import { online } from "../features/online/start";
import { SendMove } from "../features/play/SendMove";
import { Setup } from "../features/play/setup/Setup";
import { GameBoard } from "../game/GameBoard";
import { snapshot } from "../game/game";
import { type PageName, page } from "../game/navigation";
import { Safekeeping } from "../game/Safekeeping";
import { Announcer } from "../game/Status";
import { Dialog, lazy, shownDialog } from "../ui";
import { t } from "../wording";
import { Footer } from "./Footer";
import { study, viewOf } from "./features";
import { Header } from "./Header";
import { Help } from "./Help";
import { ImportFailed } from "./ImportFailed";
import { Licences } from "./Licences";
import { Menu } from "./Menu";
import { SettingsDialog } from "./Settings";

const share = lazy(() => import("../features/share"));

function Share() {
  const Loaded = share()?.Share;
  if (Loaded) return <Loaded />;
  return (
    <Dialog title={t("share.title")}>
      <ImportFailed />
    </Dialog>
  );
}

function OnlineOptions() {
  const Loaded = online()?.Options;
  return Loaded ? <Loaded /> : null;
}

const DIALOGS = {
  setup: Setup,
  watch: () => <Setup kind="watch" />,
  settings: SettingsDialog,
  help: Help,
  licences: Licences,
  menu: Menu,
  share: Share,
  send: SendMove,
  live: Live,
  leave: LeaveFriend,
  online: OnlineOptions,
  safekeeping: () => (
    <Dialog title={t("backup.title")}>
      <Safekeeping />
    </Dialog>
  ),
};

const games = lazy(() => import("../features/games"));
const scan = lazy(() => import("../features/scan"));
const lab = lazy(() => import("../features/lab"));
const learn = lazy(() => import("../features/learn"));

const PAGES = {
  lab: () => lab()?.Lab,
  online: () => online()?.Invite,
  join: () => online()?.Join,
  games: () => games()?.MyGames,
  open: () => games()?.Open,
  insights: () => insights()?.Insights,
  scan: () => scan()?.Scan,
  learn: () => learn()?.Learn,
  puzzles: () => learn()?.Learn,
  ladder: () => learn()?.Learn,
  worksheet: () => learn()?.Worksheet,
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
    <div
      class="app"
      data-mode={view ? now.mode : "page"}
      data-page={page.value ?? undefined}
      {...view?.layout?.(now)}
    >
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
  return (
    <main class="page">
      <ImportFailed />
    </main>
  );
}
