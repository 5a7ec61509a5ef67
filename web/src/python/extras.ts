// The Python modules and data that Play does not need. They load once the engine is running.

import { download } from "./assets";
import { asFailure, type EngineFailure } from "./failure";
import { inflate } from "./gzip";
import type { Bytes } from "./messages";
import { release } from "./release";

class Extras {
  /** Kept, like the engine's other files, for each new worker. */
  zip: Bytes | null = null;
  onProgress: (fraction: number) => void = () => {};
  private loading: Promise<EngineFailure | null> | null = null;
  private cache: RequestCache = "default";

  /** Joins the download in hand, or tries again if the last one failed. */
  load(): Promise<EngineFailure | null> {
    this.loading ??= this.fetch();
    return this.loading;
  }

  private async fetch(): Promise<EngineFailure | null> {
    try {
      const { extras } = download({ extras: release.extras }, this.cache, (fraction) =>
        this.onProgress(fraction),
      );
      this.zip = await inflate(await extras);
      return null;
    } catch (error) {
      this.loading = null;
      this.cache = "reload";
      return asFailure(error, "damaged");
    }
  }
}

export const extras = new Extras();
