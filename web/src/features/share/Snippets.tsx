import { addressOf, CopyButton } from "../../ui";
import { t } from "../../wording";

/** HTML that puts the board of `fragment` on another page. */
export function Snippets({ fragment }: { fragment: string }) {
  const site = addressOf("");
  if (!site) return null;
  const folder = new URL("./", site).href;
  const element = (tag: string, attributes: Record<string, string>) => {
    // Made through the DOM, so that whatever a link holds stays inside its attribute.
    const made = document.implementation.createHTMLDocument().createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made.outerHTML;
  };
  const script = element("script", { src: `${folder}embed.js`, defer: "" });
  const frame = { title: t("app.name"), width: "100%", height: "620", frameborder: "0" };
  const snippets = {
    element: `${script}\n${element("gomoku-board", { link: fragment })}`,
    iframe: element("iframe", { src: `${folder}embed.html${fragment}`, ...frame }),
  };
  return (
    <details class="snippets">
      <summary data-action="embed">{t("share.embed")}</summary>
      {(["element", "iframe"] as const).map((name) => (
        <div key={name} class="link-box stack">
          <label class="field-label">
            <small>{t(`share.embed.${name}`)}</small>
            <textarea
              name={`${name}-snippet`}
              readOnly
              rows={3}
              value={snippets[name]}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
          <div class="buttons">
            <CopyButton action={`copy-${name}`} text={snippets[name]} />
          </div>
        </div>
      ))}
    </details>
  );
}
