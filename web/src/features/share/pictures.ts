// Python draws each picture as SVG, and the browser turns that into pixels.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type CallOptions, call } from "../../python/call";
import { download } from "../../ui";

const PNG_SCALE = 2;
const GIF_SCALE = 0.8;
const GIF_COLORS = 63;
const MOVE_MS = 700;
const END_MS = 3000;

/** `caption` is drawn under the board, and `title` names the file. */
interface PictureNames {
  caption: string;
  title?: string;
}

async function painted(svg: string, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width * scale, image.height * scale].map(Math.round);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

export async function saveSvg({ caption, title }: PictureNames): Promise<void> {
  const [svg = ""] = await call("sharing.pictures", { caption, of_each_move: false });
  await download(svg, ".svg", title);
}

export async function savePng({ caption, title }: PictureNames): Promise<void> {
  const [svg = ""] = await call("sharing.pictures", { caption, of_each_move: false });
  const { canvas } = await painted(svg, PNG_SCALE);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (png) await download(png, ".png", title);
}

export async function saveGif({ caption, title }: PictureNames, options: CallOptions) {
  const frames = await call("sharing.pictures", { caption, of_each_move: true });
  const pixels = async (svg = "") => {
    const context = await painted(svg, GIF_SCALE);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  // The palette needs each side's last-move colour, and the colour of a study's marks.
  const marked = frames.filter((svg) => svg.includes("data-mark")).slice(0, 1);
  const samples = await Promise.all([...frames.slice(-2), ...marked].map(pixels));
  const sample = new Uint8Array(await new Blob(samples.map(({ data }) => data)).arrayBuffer());
  const colors = quantize(sample, GIF_COLORS);
  const [gif, palette, unchanged] = [GIFEncoder(), [...colors, [0, 0, 0]], colors.length];
  let before: Uint8Array | null = null;
  for (const [index, svg] of frames.entries()) {
    options.signal?.throwIfAborted();
    options.onProgress?.(index / frames.length);
    const { data, width, height } = await pixels(svg);
    const now = applyPalette(data, colors);
    // What stays the same is left transparent, which makes the file a tenth of the size.
    const changes = now.map((color, at) => (before?.[at] === color ? unchanged : color));
    gif.writeFrame(changes, width, height, {
      palette: index ? undefined : palette,
      delay: index === frames.length - 1 ? END_MS : MOVE_MS,
      transparent: true,
      transparentIndex: unchanged,
      dispose: 1,
    });
    before = now;
  }
  gif.finish();
  await download(gif.bytes(), ".gif", title);
}
