// Work that a component starts, such as reading a file: its progress, Cancel, and any error.

import { useEffect, useRef, useState } from "preact/hooks";
import { type CallOptions, Refused } from "../python/call";
import type { Bytes } from "../python/messages";
import { release } from "../python/release";
import { Progress, Warning } from "../ui";
import { describeRefusal, t } from "../wording";

export type Task = (options: Required<CallOptions>) => Promise<unknown>;
export type Work = ReturnType<typeof useWork>;

/** `run` starts a task, which a later one or unmounting cancels. Render `status` for its state. */
export function useWork(label = t("open.working")) {
  const [state, setState] = useState<{ share: number | null } | Refused | null>(null);
  const running = useRef<AbortController | null>(null);
  const cancel = () => {
    running.current?.abort();
    setState(null);
  };
  useEffect(() => cancel, []);

  async function run(task: Task): Promise<void> {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const show = (next: typeof state) => signal.aborted || setState(next);
    show({ share: null });
    try {
      await task({ signal, onProgress: (share) => show({ share }) });
      show(null);
    } catch (error) {
      show(error instanceof Refused ? error : null);
      if (!(error instanceof Refused || signal.aborted)) throw error;
    }
  }

  const hasFailed = state instanceof Refused;
  const status = hasFailed ? (
    <Warning>{describeRefusal(state.refusal)}</Warning>
  ) : (
    state && <Progress label={label} share={state.share} cancel={cancel} />
  );
  return { run, cancel, status, hasFailed, isRunning: !hasFailed && state !== null };
}

export function requireWithinLimit({ size }: Blob): void {
  const megabytes = release.defaults.max_megabytes;
  if (size > megabytes * 1e6) throw new Refused("read.too_large", { megabytes: `${megabytes}` });
}

/** The files' bytes, joined. */
export async function bytesOf(files: Blob[]): Promise<Bytes> {
  const joined = new Blob(files);
  requireWithinLimit(joined);
  try {
    return new Uint8Array(await joined.arrayBuffer());
  } catch {
    throw new Refused("open.unreadable");
  }
}
