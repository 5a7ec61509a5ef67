const TICK_MS = 250;

/**
 * Calls `onTimeout` unless `reset` or `stop` is called within `milliseconds`.
 * It counts ticks, not elapsed time, so the time that a device spends asleep does not count.
 */
export class Watchdog {
  private waited = 0;
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(milliseconds: number, onTimeout: () => void) {
    this.timer = setInterval(() => {
      this.waited += TICK_MS;
      if (this.waited < milliseconds) return;
      this.stop();
      onTimeout();
    }, TICK_MS);
  }

  reset(): void {
    this.waited = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
