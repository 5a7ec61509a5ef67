import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../wording";
import { addressOf } from "./address";
import { Button } from "./Button";

const MAX_CHAT_LENGTH = 2000;
/** A code can hold three times as much, but is then too fine for a camera to read off a screen. */
const MAX_QR_LENGTH = 1000;

/** A link to copy, share or scan. Where no address would work, `text` is offered instead. */
export function LinkBox({ fragment, text }: { fragment: string; text?: string | null }) {
  const address = addressOf(fragment);
  const value = address ?? text ?? fragment;
  // Closing the sheet without a choice rejects, and is no error.
  const share = () => navigator.share(address ? { url: address } : { text: value }).catch(() => {});
  const canShare = "share" in navigator;
  return (
    <div class="link-box stack">
      {!address && <small>{t("share.no_address")}</small>}
      <div class="buttons" aria-live="polite">
        {canShare && (
          <Button
            class="primary grow"
            action="share-sheet"
            label={t("share.sheet")}
            onClick={share}
          />
        )}
        <CopyButton
          action="copy"
          text={value}
          isLink={!!address}
          look={canShare ? "small" : "primary grow"}
        />
      </div>
      <input
        name="link"
        readOnly
        aria-label={t(address ? "share.link" : "share.text")}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {value.length > MAX_CHAT_LENGTH && (
        <small class="warning">{t("share.long", { length: value.length })}</small>
      )}
      {address && <QrCode text={address} />}
    </div>
  );
}

/** It must be inside a `.link-box` whose field holds `text`, which it selects. */
export function CopyButton(props: {
  action: string;
  text: string;
  isLink?: boolean;
  look?: string;
}) {
  const { action, text, isLink, look = "small" } = props;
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

  const label = t(copied === text ? "share.copied" : isLink ? "share.copy" : "share.copy_text");
  return <Button class={look} action={action} label={label} onClick={copy} />;
}

function QrCode({ text }: { text: string }) {
  const modules = useMemo(
    () => text.length <= MAX_QR_LENGTH && encode(text, { border: 4 }).data,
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
