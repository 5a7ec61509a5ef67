// Python draws each picture as SVG, and the browser turns that into pixels.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { caption } from "../../game/describe";
import { session, snapshot } from "../../game/game";
import { download } from "../../ui/download";

const PNG_SCALE = 2;
const GIF_SCALE = 0.8;
const GIF_COLORS = 63;
const MOVE_MS = 700;
const END_MS = 3000;

async function pictures(of_each_move: boolean): Promise<string[]> {
  const command = { type: "pictures", caption: caption(snapshot.value), of_each_move } as const;
  return (await session.request(command)).pictures ?? [];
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

export async function saveSvg(): Promise<void> {
  for (const svg of await pictures(false)) download(svg, "image/svg+xml", ".svg");
}

export async function savePng(): Promise<void> {
  for (const svg of await pictures(false)) {
    const { canvas } = await painted(svg, PNG_SCALE);
    canvas.toBlob((png) => png && download(png, "image/png", ".png"));
  }
}

/** `onProgress` gets the share that is done, and returns whether to go on. */
export async function saveGif(onProgress: (share: number) => boolean): Promise<void> {
  const frames = await pictures(true);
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
    if (!onProgress(index / frames.length)) return;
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
  download(gif.bytes(), "image/gif", ".gif");
}
