import type { ComponentChildren } from "preact";

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p role="alert" class="warning" ref={bringIntoView}>
      {children}
    </p>
  );
}
