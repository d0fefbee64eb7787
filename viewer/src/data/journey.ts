// The chunks that one entity passes through, and the zoom that follows it from level to level.
import type { Paths } from './paths';
import { lastAtMost } from './search';
import type { Stream } from './stream';

/** A zoom is shorter if the level changes again sooner. */
const ZOOM_TICKS = 20;
/** In blocks of the coarser level. A change of level that moves farther is a teleport, and is cut. */
const FARTHEST_ZOOM = 32;

interface Stay {
  tick: number;
  chunk: number;
  /** The zoom with which it came to this level, if any. */
  zoom?: Zoom;
}

interface Zoom {
  start: number;
  end: number;
  /** The last chunk on the level before. */
  from: number;
}

/** Where a journey is at one moment. */
export interface Whereabouts {
  chunk: number;
  /** During a zoom, the chunk that it left. */
  left?: number;
  /** How large its level's blocks look: 1, but for a zoom, which starts from 1/16 or 16. */
  magnification: number;
}

export class Journey {
  private readonly stays: Stay[] = [];

  constructor(
    readonly id: number,
    readonly lastTick: number,
    stream: Stream,
    private readonly paths: Paths,
  ) {
    while (!stream.done) this.add(stream.whole(), stream.whole());
  }

  get firstTick(): number {
    return this.stays[0].tick;
  }

  /** `time` must not be before its first tick. */
  at(time: number): Whereabouts {
    const { stays, paths } = this;
    const { chunk, zoom } = stays[lastAtMost(stays.length, (index) => stays[index].tick, time)];
    if (!zoom || time >= zoom.end) return { chunk, magnification: 1 };
    const share = (time - zoom.start) / (zoom.end - zoom.start);
    const rest = 1 - share * share * (3 - 2 * share);
    const levels = paths.level(zoom.from) - paths.level(chunk);
    return { chunk, left: zoom.from, magnification: 16 ** (levels * rest) };
  }

  private add(tick: number, chunk: number): void {
    const last = this.stays.at(-1);
    let zoom = last?.zoom;
    if (last && this.paths.level(last.chunk) !== this.paths.level(chunk)) {
      if (zoom) zoom.end = Math.min(zoom.end, tick);
      const end = Math.min(tick + ZOOM_TICKS, this.lastTick);
      zoom = this.canZoom(last.chunk, chunk) ? { start: tick, end, from: last.chunk } : undefined;
    } else if (last && zoom && (tick >= zoom.end || !this.isNear(chunk, last.chunk))) {
      zoom = undefined;
    }
    this.stays.push({ tick, chunk, zoom });
  }

  private canZoom(from: number, to: number): boolean {
    const levels = this.paths.level(to) - this.paths.level(from);
    return Math.abs(levels) === 1 && (levels > 0 ? this.isNear(to, from) : this.isNear(from, to));
  }

  private isNear(chunk: number, origin: number): boolean {
    return this.paths.place(chunk, origin)?.corner.every((part) => Math.abs(part) <= FARTHEST_ZOOM) ?? false;
  }
}
