export type FailureKind = "download" | "missing" | "stalled" | "damaged" | "start" | "crash";

/** Why Python is not running. The message is a technical detail, and is not translated. */
export class EngineFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    detail: string,
  ) {
    super(detail);
  }
}

export function asFailure(error: unknown, kind: FailureKind): EngineFailure {
  if (error instanceof EngineFailure) return error;
  return new EngineFailure(kind, error instanceof Error ? error.message : String(error));
}
