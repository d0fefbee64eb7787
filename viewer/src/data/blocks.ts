// An ordinary world's blocks at any tick, from what src/replay/scenery.cpp writes.
import type { BlockData, BlocksData } from './format';
import { Stream, unpack } from './stream';

const SECTION_BLOCKS = 4096;

export function indexInSection(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

/** One section's blocks, from runs of equal ones. */
export function readRuns(stream: Stream): Uint16Array {
  const blocks = new Uint16Array(SECTION_BLOCKS);
  for (let start = 0, end = 0; start < SECTION_BLOCKS; start = end) {
    end += stream.whole();
    blocks.fill(stream.whole(), start, end);
  }
  return blocks;
}

export interface Chunk {
  x: number;
  z: number;
  /** Numbers in the palette, by the section's height. A missing section is air. */
  sections: Map<number, Uint16Array>;
}

interface Change {
  tick: number;
  x: number;
  y: number;
  z: number;
  /** The block that is not there now: the new one before the change, and the old one after it. */
  other: number;
}

export class Blocks {
  readonly chunks = new Map<string, Chunk>();
  /** Those that may look different. Whoever draws them takes them out. */
  readonly stale = new Set<Chunk>();
  /** The heights that ever have a block. */
  readonly heights = { lowest: Infinity, highest: -Infinity };
  private readonly changes: Change[] = [];
  private applied = 0;

  static async load(data: BlocksData): Promise<Blocks> {
    const blocks = new Blocks(data.palette);
    blocks.readSections(new Stream(await unpack(data.sections)));
    blocks.readChanges(new Stream(await unpack(data.changes)));
    return blocks;
  }

  private constructor(readonly palette: BlockData[]) {}

  chunk(x: number, z: number): Chunk | undefined {
    return this.chunks.get(`${x},${z}`);
  }

  /** Makes the blocks as they were at the end of `tick`. */
  moveTo(tick: number): void {
    const { changes } = this;
    while (this.applied < changes.length && changes[this.applied].tick <= tick)
      this.swap(changes[this.applied++]);
    while (this.applied > 0 && changes[this.applied - 1].tick > tick) this.swap(changes[--this.applied]);
  }

  private swap(change: Change): void {
    const { x, y, z } = change;
    const section = this.section(x >> 4, y >> 4, z >> 4);
    const index = indexInSection(x, y, z);
    [section[index], change.other] = [change.other, section[index]];
    // A block hides and shades its neighbours, which may be in other chunks.
    for (let chunkX = (x - 1) >> 4; chunkX <= (x + 1) >> 4; chunkX++) {
      for (let chunkZ = (z - 1) >> 4; chunkZ <= (z + 1) >> 4; chunkZ++) {
        const chunk = this.chunk(chunkX, chunkZ);
        if (chunk) this.stale.add(chunk);
      }
    }
  }

  /** It is made if it is missing. */
  private section(x: number, y: number, z: number): Uint16Array {
    let chunk = this.chunk(x, z);
    if (!chunk) this.chunks.set(`${x},${z}`, (chunk = { x, z, sections: new Map() }));
    let section = chunk.sections.get(y);
    if (!section) chunk.sections.set(y, (section = new Uint16Array(SECTION_BLOCKS)));
    return section;
  }

  private reach(y: number): void {
    this.heights.lowest = Math.min(this.heights.lowest, y);
    this.heights.highest = Math.max(this.heights.highest, y);
  }

  private readSections(stream: Stream): void {
    while (!stream.done) {
      const [x, y, z] = [stream.signed(), stream.signed(), stream.signed()];
      const section = this.section(x, y, z);
      section.set(readRuns(stream));
      const isBlock = (block: number) => block !== 0;
      for (const index of [section.findIndex(isBlock), section.findLastIndex(isBlock)])
        if (index >= 0) this.reach(y * 16 + (index >> 8));
    }
  }

  private readChanges(stream: Stream): void {
    for (let tick = 0, x = 0, y = 0, z = 0; !stream.done;) {
      tick += stream.whole();
      x += stream.signed();
      y += stream.signed();
      z += stream.signed();
      this.changes.push({ tick, x, y, z, other: stream.whole() });
      this.reach(y);
    }
  }
}
