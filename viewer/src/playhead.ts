const TICKS_PER_SECOND = 20;
export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16, 64];

/** Where in the run the page is. */
export class Playhead {
  /** In ticks; between two only while it plays. */
  time: number;
  playing = false;
  speed = 1;

  constructor(
    readonly firstTick: number,
    readonly lastTick: number,
  ) {
    this.time = firstTick;
  }

  /** From 0 on the first tick to 1 on the last. */
  get progress(): number {
    return (this.tick - this.firstTick) / Math.max(this.lastTick - this.firstTick, 1);
  }

  get tick(): number {
    return Math.floor(this.time);
  }

  /** Playing from the end starts again. */
  toggle(): void {
    this.playing = !this.playing;
    this.time = this.playing && this.time >= this.lastTick ? this.firstTick : this.tick;
  }

  /** It also pauses. */
  seek(tick: number): void {
    this.playing = false;
    this.time = Math.min(Math.max(tick, this.firstTick), this.lastTick);
  }

  step(ticks: number): void {
    this.seek(this.tick + ticks);
  }

  shiftSpeed(notches: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }

  advance(seconds: number): void {
    if (!this.playing) return;
    this.time += seconds * TICKS_PER_SECOND * this.speed;
    if (this.time >= this.lastTick) this.seek(this.lastTick);
  }
}
