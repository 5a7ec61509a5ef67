import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../controls/Button";
import { t } from "../wording";
import { addressOf } from "./address";

/** A link to copy, share or scan. Where no address would work, `text` is offered instead. */
export function LinkBox({ fragment, text }: { fragment: string; text?: string | null }) {
  const address = addressOf(fragment);
  const value = address ?? text ?? fragment;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");

  async function copy() {
    field.current?.select();
    // Outside HTTPS there is no clipboard API, but the old command still works.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) setCopied(value);
  }

  // Closing the sheet without a choice rejects, and is no error.
  const share = () => navigator.share(address ? { url: address } : { text: value }).catch(() => {});
  return (
    <div class="link-box">
      {!address && <small>{t("share.no_address")}</small>}
      <input
        ref={field}
        name="link"
        readOnly
        aria-label={t(address ? "share.link" : "share.text")}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons" aria-live="polite">
        <Button action="copy" onClick={copy}>
          {t(copied === value ? "share.copied" : "share.copy")}
        </Button>
        {"share" in navigator && (
          <Button action="share-sheet" onClick={share}>
            {t("share.sheet")}
          </Button>
        )}
      </div>
      {address && <QrCode text={address} />}
    </div>
  );
}

function modulesOf(text: string): boolean[][] | null {
  try {
    return encode(text, { border: 4 }).data;
  } catch {
    return null;
  }
}

function QrCode({ text }: { text: string }) {
  const modules = useMemo(() => modulesOf(text), [text]);
  if (!modules) return <small>{t("share.too_long")}</small>;
  const dark = modules.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const side = modules.length;
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={t("share.qr")}>
      <path d={dark.join("")} />
    </svg>
  );
}
