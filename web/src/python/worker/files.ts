// Unpacks archives into Python's in-memory file system, which is faster to import from than a zip.

import type { PyodideAPI } from "pyodide";
import type { Bytes } from "../messages";

export type FileSystem = PyodideAPI["FS"];

const ZIP_ENTRY = 0x04034b50;

/** The files in a zip from our build, which compresses no entry and adds no extra field. */
export function* entries(zip: Bytes): Generator<[path: string, data: Bytes]> {
  const view = new DataView(zip.buffer, zip.byteOffset);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === ZIP_ENTRY; ) {
    const start = at + 30 + view.getUint16(at + 26, true);
    const end = start + view.getUint32(at + 18, true);
    yield [decoder.decode(zip.subarray(at + 30, start)), zip.subarray(start, end)];
    at = end;
  }
}

export function write(fs: FileSystem, folder: string, files: Iterable<[string, Bytes]>): void {
  const made = new Set<string>();
  for (const [name, data] of files) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) fs.mkdirTree(parent);
    made.add(parent);
    fs.writeFile(path, data, { canOwn: true });
  }
}
