// Lets commands run before the extras have come. Python cannot pause in mid-command, so a command
// that opens one of their files is undone, by putting Python's memory back as it was before.

import type { PyodideAPI } from "pyodide";
import type { Bytes } from "../messages";
import { entries, write } from "./files";

/** The build puts this in front of the bundle. */
declare const EXTRA_PATHS: string[];

const ENOENT = 44;

export class Extras {
  private readonly missing: Set<string>;
  private wasNeeded = false;
  private memoryBefore = new Uint8Array();

  constructor(
    private readonly pyodide: PyodideAPI,
    private readonly folder: string,
  ) {
    const { FS } = pyodide;
    // Empty files stand in for them, so that imports and folder listings find them.
    write(
      FS,
      folder,
      EXTRA_PATHS.map((path) => [path, new Uint8Array()]),
    );
    this.missing = new Set(EXTRA_PATHS.map((path) => `${folder}/${path}`));
    const open = FS.open;
    FS.open = (path, ...rest) => {
      if (!this.missing.has(pyodide.PATH.normalize(path))) return open(path, ...rest);
      this.wasNeeded = true;
      throw new FS.ErrnoError(ENOENT);
    };
  }

  install(zip: Bytes): void {
    this.missing.clear();
    this.memoryBefore = new Uint8Array();
    write(this.pyodide.FS, this.folder, entries(zip));
  }

  /** The result of `command`, or null if it needed a missing file and was undone. */
  attempt<T>(command: () => T): T | null {
    if (this.missing.size === 0) return command();
    const { length } = this.memory;
    if (this.memoryBefore.length !== length) this.memoryBefore = new Uint8Array(length);
    this.memoryBefore.set(this.memory);
    this.wasNeeded = false;
    try {
      const result = command();
      if (!this.wasNeeded) return result;
    } catch (error) {
      if (!this.wasNeeded) throw error;
    }
    this.memory.fill(0, length).set(this.memoryBefore);
    return null;
  }

  /** A new array whenever the memory has grown. */
  private get memory(): Uint8Array {
    return (this.pyodide as PyodideAPI & { _module: EmscriptenModule })._module.HEAPU8;
  }
}
