// The archives of Python modules and data that the engine does not need in order to start.

import { download } from "./assets";
import { asFailure, type EngineFailure } from "./failure";
import { inflate } from "./gzip";
import type { Bytes } from "./messages";
import { type Asset, release } from "./release";

export class Archive {
  /** Kept, like the engine's other files, for each new worker. */
  zip: Bytes | null = null;
  onProgress: (fraction: number) => void = () => {};
  private loading: Promise<EngineFailure | null> | null = null;
  private cache: RequestCache = "default";

  constructor(private readonly asset: Asset) {}

  /** Joins a download that is under way, or tries again if the last one failed. */
  load(): Promise<EngineFailure | null> {
    this.loading ??= this.fetch();
    return this.loading;
  }

  private async fetch(): Promise<EngineFailure | null> {
    try {
      const { file } = download({ file: this.asset }, this.cache, (done) => this.onProgress(done));
      this.zip = await inflate(await file);
      return null;
    } catch (error) {
      this.loading = null;
      this.cache = "reload";
      return asFailure(error, "damaged");
    }
  }
}

/** Everything that Play does not need. It loads as soon as the engine runs. */
export const extras = new Archive(release.archives.extras);
/** It loads only when a file is not plain ASCII. */
export const chardet = new Archive(release.archives.chardet);
