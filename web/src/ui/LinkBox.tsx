import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../wording";
import { addressOf } from "./address";
import { Button } from "./Button";

const LONGEST_IN_A_CHAT = 2000;
/** A code can hold three times as much, but is then too fine for a camera to read off a screen. */
const LONGEST_IN_A_QR_CODE = 1000;

/** A link to copy, share or scan. Where no address would work, `text` is offered instead. */
export function LinkBox({ fragment, text }: { fragment: string; text?: string | null }) {
  const address = addressOf(fragment);
  const value = address ?? text ?? fragment;
  // Closing the sheet without a choice rejects, and is no error.
  const share = () => navigator.share(address ? { url: address } : { text: value }).catch(() => {});
  return (
    <div class="link-box">
      {!address && <small>{t("share.no_address")}</small>}
      <input
        name="link"
        readOnly
        aria-label={t(address ? "share.link" : "share.text")}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons" aria-live="polite">
        <CopyButton action="copy" text={value} />
        {"share" in navigator && (
          <Button action="share-sheet" onClick={share}>
            {t("share.sheet")}
          </Button>
        )}
      </div>
      {value.length > LONGEST_IN_A_CHAT && (
        <small class="warning">{t("share.long", { length: value.length })}</small>
      )}
      {address && <QrCode text={address} />}
    </div>
  );
}

/** It stands in a `.link-box`, whose field holds `text`. */
export function CopyButton({ action, text }: { action: string; text: string }) {
  const [copied, setCopied] = useState("");

  async function copy({ currentTarget }: Event) {
    const box = (currentTarget as Element).closest(".link-box");
    box?.querySelector<HTMLInputElement>("input, textarea")?.select();
    // Outside HTTPS there is no clipboard API, but the old command still works.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) setCopied(text);
  }

  return (
    <Button action={action} onClick={copy}>
      {t(copied === text ? "share.copied" : "share.copy")}
    </Button>
  );
}

function QrCode({ text }: { text: string }) {
  const modules = useMemo(
    () => text.length <= LONGEST_IN_A_QR_CODE && encode(text, { border: 4 }).data,
    [text],
  );
  if (!modules) return <small>{t("share.too_long")}</small>;
  const dark = modules.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const side = modules.length;
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={t("share.qr")}>
      <path d={dark.join("")} />
    </svg>
  );
}
