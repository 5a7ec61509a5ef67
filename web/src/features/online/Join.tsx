// The page that an invitation opens. Nothing here contacts a relay before Join is pressed.

import { useEffect, useState } from "preact/hooks";
import { describeSetup } from "../../game/describe";
import { dropFragment, showBoard } from "../../game/navigation";
import { EngineState } from "../../game/Status";
import { putOnBoard } from "../../game/stored-games";
import { call, Refused } from "../../python/call";
import type { InvitationTerms, MatchSetup } from "../../python/protocol";
import { release } from "../../python/release";
import { get } from "../../storage";
import { Page, Stone } from "../../ui";
import { describeRefusal, t } from "../../wording";
import { Consent, OwnName, ownName } from "./Invite";
import { keyPair, publicKeyOf } from "./sealing";
import { invitation } from "./start";

export function Join() {
  const fragment = invitation.value;
  const [terms, setTerms] = useState<InvitationTerms | Refused | null>(null);
  useEffect(() => {
    setTerms(null);
    read(fragment).then(setTerms, setTerms);
  }, [fragment]);
  return (
    <Page title={t("online.join.title")} side={null}>
      <div class="stack online-form">
        {terms instanceof Refused ? (
          <p class="warning" role="alert">
            {t("status.bad_link", { cause: describeRefusal(terms.refusal) })}
          </p>
        ) : terms ? (
          <Terms terms={terms} fragment={fragment} />
        ) : (
          <EngineState />
        )}
      </div>
    </Page>
  );
}

/** Null if this device has joined already. It then goes straight to the game. */
async function read(fragment: string): Promise<InvitationTerms | null> {
  const terms = await call("online.read_invitation", { fragment });
  const known = await get("online", terms.tag);
  const isSameSeat = !terms.seat_key || known?.author === publicKeyOf(terms.seat_key);
  if (!known || !isSameSeat || !(await putOnBoard(known.gameKey))) return terms;
  dropFragment();
  showBoard();
  return null;
}

function Terms({ terms, fragment }: { terms: InvitationTerms; fragment: string }) {
  const { host_name, setup, relays, seat_key } = terms;
  const join = () =>
    call("online.join", {
      fragment,
      name: seat_key ? "" : ownName(),
      keys: keyPair(seat_key || undefined),
      site_relays: release.relays,
    });
  const inviter = host_name ? t("online.invites", { name: host_name }) : t("online.invited");
  return (
    <>
      <h3 class="headline">{seat_key ? t("online.seat.continue") : inviter}</h3>
      <p>
        <strong>{describeSetup({ rule: setup.rule, size: setup.size })}</strong>
        <small>{t(`rule.${setup.rule}.summary`)}</small>
      </p>
      {setup.opening !== "free" && (
        <p>
          <strong>{t(`opening_rule.${setup.opening}`)}</strong>
          <small>{t(`opening_rule.${setup.opening}.summary`)}</small>
        </p>
      )}
      <p>{describeClock(setup)}</p>
      {!seat_key && (
        <>
          <p class="inline">
            <Stone color={setup.color} />
            {t("online.your_color", { color: setup.color })}
          </p>
          <OwnName />
        </>
      )}
      <Consent action="join" relays={relays} onPress={join} />
    </>
  );
}

function describeClock({ clock }: MatchSetup): string {
  if (!clock) return t("online.clock.off");
  const { seconds, increment, per_move } = clock;
  if (per_move) return t("online.clock.move", { seconds });
  return t("online.clock.total", { minutes: Math.round(seconds / 6) / 10, increment });
}
