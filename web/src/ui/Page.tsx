import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface PageProps {
  title: string;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  /** The side column, usually `Aside` sections. */
  side: ComponentChildren;
  children: ComponentChildren;
}

/** A full page, shown instead of the board. */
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

/** A folding section of the side column. It starts closed on a narrow screen. */
export function Aside(props: { name: string; title: string; children: ComponentChildren }) {
  const [isBeside] = useState(() => matchMedia("(min-aspect-ratio: 6/5)").matches);
  return (
    <details class="aside" data-aside={props.name} open={isBeside}>
      <summary>{props.title}</summary>
      <div>{props.children}</div>
    </details>
  );
}
