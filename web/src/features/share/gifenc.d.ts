declare module "gifenc" {
  type Palette = number[][];
  type Pixels = Uint8Array | Uint8ClampedArray;

  interface FrameOptions {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function quantize(rgba: Pixels, mostColors: number): Palette;
  export function applyPalette(rgba: Pixels, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
