import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface PageProps {
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  /** `Aside`s. */
  side: ComponentChildren;
  children: ComponentChildren;
}

/** Stands in place of the board, with its side where the panel would be. */
export function Page({ title, tools, side, children }: PageProps) {
  return (
    <main class="page">
      <div class="page-head row">
        <h2>{title}</h2>
        {tools}
      </div>
      <div class="page-side">{side}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="page-main card" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </main>
  );
}

/** Folded at first where it stands above the page's main part. */
export function Aside(props: { name: string; title: string; children: ComponentChildren }) {
  const [isBeside] = useState(() => matchMedia("(min-aspect-ratio: 6/5)").matches);
  return (
    <details class="aside" data-aside={props.name} open={isBeside}>
      <summary>{props.title}</summary>
      <div>{props.children}</div>
    </details>
  );
}
