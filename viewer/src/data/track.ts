// Entities over time. src/replay/track.h describes the encoding.
import type { TrackData } from './format';
import { lastAtMost } from './search';
import { Stream, unpack } from './stream';

/** The places in a row. */
export const ID = 0;
export const X = 1;
export const Y = 2;
export const Z = 3;
export const YAW = 4;
export const FLAGS = 5;
export const HEALTH = 6;
export const COUNT = 7;
export const BORN = 8;
export const LOOK = 9;
export const NAME = 10;
export const SPACE = 11;
export const ROW_LENGTH = 12;

/** Any other space is the number of its anchor's path plus 1. */
export const HOME = 0;
export const NOWHERE = -1;

export const ON_GROUND = 1;
export const LIVING = 2;
export const HURT = 4;
/** The flags from this bit hold 0, or for a mob its tier plus 1. */
export const TIER_SHIFT = 3;

export const YAW_STEPS = 64;
export const HEALTH_STEPS = 100;

export class Frame {
  tick = 0;
  /** Where the rows end. They are in order of id. */
  end = 0;
  readonly rows: Float64Array;

  constructor(capacity: number) {
    this.rows = new Float64Array(capacity * ROW_LENGTH);
  }
}

export class Track {
  readonly ticks: number[] = [];
  readonly sizes: number[] = [];
  /** Where each key frame starts in each stream. */
  readonly keyOffsets: number[][] = [];
  readonly steps: number;
  readonly keyEvery: number;
  readonly largest: number;

  static async load(data: TrackData): Promise<Track> {
    const [index, ...streams] = await Promise.all([data.index, data.heads, ...data.fields].map(unpack));
    return new Track(data, new Stream(index), streams);
  }

  /** `streams` go by the places in a row; that of the id has the masks too. */
  private constructor(
    data: TrackData,
    index: Stream,
    readonly streams: Uint8Array[],
  ) {
    this.steps = data.steps;
    this.keyEvery = data.keyEvery;
    for (let frame = 0, tick = 0; frame < data.frames; frame++) {
      if (frame % data.keyEvery === 0) this.keyOffsets.push(streams.map(() => index.whole()));
      tick += index.whole();
      this.ticks.push(tick);
      this.sizes.push(index.whole());
    }
    this.largest = this.sizes.reduce((most, size) => Math.max(most, size), 0);
  }

  /** The last frame that is not after `time`, or else the first. */
  frameAt(time: number): number {
    return Math.max(
      lastAtMost(this.ticks.length, (frame) => this.ticks[frame], time),
      0,
    );
  }
}

/** A place in a track. Only the two frames round it are ever decoded in full. */
export class Cursor {
  now: Frame;
  /** Empty after the last frame. */
  next: Frame;
  private nextNumber = Infinity;
  private readonly streams: Stream[];

  constructor(readonly track: Track) {
    this.now = new Frame(track.largest);
    this.next = new Frame(track.largest);
    this.streams = track.streams.map((bytes) => new Stream(bytes));
  }

  moveTo(frame: number): void {
    const key = Math.floor(frame / this.track.keyEvery);
    const keyFrame = key * this.track.keyEvery;
    if (this.nextNumber > frame + 1 || this.nextNumber < keyFrame) {
      this.streams.forEach((stream, place) => (stream.offset = this.track.keyOffsets[key][place]));
      this.nextNumber = keyFrame - 1;
    }
    while (this.nextNumber <= frame) {
      [this.now, this.next] = [this.next, this.now];
      this.readNext(++this.nextNumber);
    }
  }

  private readNext(frame: number): void {
    const { ticks, sizes, keyEvery } = this.track;
    const before = this.now.rows;
    const beforeEnd = frame % keyEvery === 0 ? 0 : this.now.end;
    const rows = this.next.rows;
    const end = (sizes[frame] ?? 0) * ROW_LENGTH;
    const heads = this.streams[ID];
    this.next.tick = ticks[frame] ?? Infinity;
    this.next.end = end;

    for (let row = 0, earlier = 0, id = 0; row < end; row += ROW_LENGTH) {
      const mask = heads.whole();
      id += mask & 1 ? heads.signed() : 1;
      while (earlier < beforeEnd && before[earlier] < id) earlier += ROW_LENGTH;
      const wasThere = earlier < beforeEnd && before[earlier] === id;
      const base = wasThere ? before : rows;
      const baseRow = wasThere ? earlier : row - ROW_LENGTH;
      rows[row] = id;
      for (let place = 1; place < ROW_LENGTH; place++) {
        const change = (mask >> place) & 1 ? this.streams[place].signed() : 0;
        rows[row + place] = (baseRow < 0 ? 0 : base[baseRow + place]) + change;
      }
    }
  }
}

/** Calls `visit` with each frame from the one at tick `from` to the one at `to`. */
export function forEachFrame(track: Track, from: number, to: number, visit: (frame: Frame) => void): void {
  const cursor = new Cursor(track);
  for (let frame = track.frameAt(from), last = track.frameAt(to); frame <= last; frame++) {
    cursor.moveTo(frame);
    visit(cursor.now);
  }
}

/** An item that is at rest moves only on ticks that leave it in phase 0. */
export function phaseOf(id: number, tickCount: number): number {
  return (tickCount + id) & 3;
}
