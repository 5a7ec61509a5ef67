// Decodes and scales a picture. Python reads the position from its pixels.

import { signal } from "@preact/signals";
import { requireWithinLimit } from "../../game/work";
import { type CallOptions, call, Refused } from "../../python/call";
import type { FoundGrid } from "../../python/protocol";

/** The picture that the editor's position was read from, and where its grid is. */
export const lastRead = signal<{ pixels: ImageData; grid: FoundGrid } | null>(null);

/** A loaded image has its size but is not yet decoded, so a huge one can be refused cheaply. */
function load(file: File): Promise<HTMLImageElement> {
  requireWithinLimit(file);
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = () => reject(new Refused("open.unreadable"));
    reader.onload = () => (image.src = reader.result as string);
    image.onerror = () => reject(new Refused("scan.unreadable"));
    image.onload = () => resolve(image);
    reader.readAsDataURL(file);
  });
}

export async function decode(file: File, options: CallOptions): Promise<ImageData> {
  const image = await load(file);
  const given = { width: image.naturalWidth, height: image.naturalHeight };
  const [width = 0, height = 0] = await call("edit.working_size", given, options);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = "white"; // It shows through a transparent diagram.
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Opens the position in the editor. Python finds the corners and the size if they are null. */
export async function read(
  pixels: ImageData,
  hints: { corners: number[][] | null; size: number | null },
  options: CallOptions,
): Promise<void> {
  const given = { data: new Uint8Array(pixels.data), width: pixels.width, ...hints };
  lastRead.value = { pixels, grid: await call("edit.read_picture", given, options) };
}
