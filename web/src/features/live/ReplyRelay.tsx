// All that a tab shows when it was opened only to hand a guest's reply to the tab that invited them.

import { useEffect, useState } from "preact/hooks";
import { LinkBox } from "../../ui";
import { t } from "../../wording";
import { relay } from "./peer";
import { isUsed } from "./tickets";

const ANSWER_MS = 3000;

export function isReply(fragment: string): boolean {
  return new URLSearchParams(fragment.slice(1)).has("reply");
}

export function ReplyRelay() {
  const [state, setState] = useState<"sending" | "taken" | "used" | "alone">("sending");
  useEffect(() => {
    const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket") ?? "";
    const timer = setTimeout(() => setState(isUsed(ticket) ? "used" : "alone"), ANSWER_MS);
    relay?.addEventListener("message", ({ data }) => {
      if (data?.taken !== ticket) return;
      clearTimeout(timer);
      setState("taken");
    });
    relay?.postMessage({ reply: location.hash.slice(1) });
  }, []);
  return (
    <main class="plain-message">
      <h1>{t("app.name")}</h1>
      <p role="status">{t(`live.relay.${state}`)}</p>
      {state === "alone" && <LinkBox fragment={location.hash} />}
    </main>
  );
}
