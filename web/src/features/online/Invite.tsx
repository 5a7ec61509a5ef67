// Starting an online game. Nothing here contacts a relay before Invite is pressed.

import { useState } from "preact/hooks";
import { snapshot } from "../../game/game";
import { dropFragment, showBoard } from "../../game/navigation";
import { EngineState } from "../../game/Status";
import { call, type Refused } from "../../python/call";
import type { MatchSetup } from "../../python/protocol";
import { release } from "../../python/release";
import { changeSettings, profileName, settings } from "../../storage";
import { Button, closeDialog, Page } from "../../ui";
import { describeRefusal, t } from "../../wording";
import { SetupFields, Start, useSetup } from "../play/setup/Setup";
import { keyPair } from "./sealing";

/** The relays that `#view=online&relay=…` has named. They hold until the page is closed. */
let namedRelays: string[] = [];

export function Invite() {
  const { setup, change } = useSetup({ ...snapshot.value.setup, kind: "online", color: "black" });
  const named = new URLSearchParams(location.hash.slice(1)).getAll("relay");
  if (named.length > 0) namedRelays = named;
  const side = (
    <div class="stack">
      <p class="note">{t("online.how")}</p>
      {setup.kind === "online" && <OwnName />}
      <Start setup={setup} />
    </div>
  );
  return (
    <Page title={t("online.title")} side={side}>
      <div class="stack online-form">
        <SetupFields setup={setup} change={change} />
      </div>
    </Page>
  );
}

export function InviteButton({ setup }: { setup: MatchSetup }) {
  const added = settings.value.relays.split(/[\s,]+/).filter(Boolean);
  const isNamed = namedRelays.length > 0;
  const invite = () =>
    call("online.invite", {
      setup: { ...setup, names: [ownName(), ""] },
      keys: keyPair(),
      relays: isNamed ? namedRelays : [...release.relays, ...added],
      site_relays: release.relays,
    });
  return <Consent action="invite" relays={isNamed ? namedRelays : added} onPress={invite} />;
}

export function ownName(): string {
  return settings.value.name || profileName() || "";
}

export function OwnName() {
  const [first] = useState(ownName);
  return (
    <label class="row">
      <span class="legend">{t("online.name")}</span>
      <input
        name="name"
        maxLength={40}
        autoComplete="nickname"
        defaultValue={first}
        onInput={({ currentTarget }) => changeSettings({ name: currentTarget.value })}
      />
    </label>
  );
}

interface ConsentProps {
  action: "invite" | "join";
  /** Those that are not the site's own. */
  relays: string[];
  /** Puts the game on the board, and so lets its relays be contacted. */
  onPress(): Promise<unknown>;
}

/** The button after which relays are contacted, with the line that says so. */
export function Consent({ action, relays, onPress }: ConsentProps) {
  const [state, setState] = useState<"idle" | "pressed" | Refused>("idle");
  const press = () => {
    if (state === "pressed") return;
    setState("pressed");
    onPress().then(() => {
      closeDialog();
      dropFragment();
      showBoard();
    }, setState);
  };
  return (
    <>
      <small>
        {t("online.privacy")} {relays.length > 0 && t("online.relays", { list: relays.join(", ") })}
      </small>
      {typeof state === "object" && (
        <p class="warning" role="alert">
          {describeRefusal(state.refusal)}
        </p>
      )}
      {state === "pressed" && <EngineState />}
      <Button class="primary" action={action} label={t(`online.${action}`)} onClick={press} />
    </>
  );
}
