// Attaches zooming to the board on a touch screen, and keeps in view what the player must see.

import { computed } from "@preact/signals";
import { Zoom } from "../board/zoom";
import { snapshot } from "./game";
import { hasSmallCells, preview } from "./input";

/** Up to this size a double tap is a preview and its confirmation, and only a pinch zooms in. */
const USUAL_SIZE = 15;

const lastPoint = computed(() => snapshot.value.last?.point);
const advisedPoint = computed(() => snapshot.value.advice?.point);
/** The whole board is shown again whenever this changes, as when a game begins or ends. */
const scene = computed(() => {
  const { id, mode, setup, ending } = snapshot.value;
  return [id, mode, setup.size, mode === "play" && !ending].join();
});

/** Puts the new zoom in `ref`, and returns the function that detaches it. */
export function attachZoom(area: HTMLElement, ref: { current: Zoom | null }): () => unknown {
  const isCrowded = () => snapshot.value.setup.size > USUAL_SIZE && hasSmallCells();
  const zoom = new Zoom(area, isCrowded, () => (preview.value = null));
  const stops = [
    scene.subscribe(() => zoom.reset()),
    ...[lastPoint, advisedPoint].map((point) => point.subscribe((name) => name && zoom.show(name))),
  ];
  ref.current = zoom;
  return () => stops.map((stop) => stop());
}
