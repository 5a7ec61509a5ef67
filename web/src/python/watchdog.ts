const TICK_MS = 250;

/**
 * Calls `onTimeout` unless stopped within `milliseconds` of its last feeding.
 * It counts ticks, not elapsed time, so a device that slept does not wake to a false alarm.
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

  feed(): void {
    this.waited = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
