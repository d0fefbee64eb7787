// The chunks of the tree at any tick, from what src/replay/tree_scenery.cpp writes.
import { readRuns } from './blocks';
import type { TreeBlocksData } from './format';
import { lastAtMost } from './search';
import { Stream, unpack } from './stream';

export interface TreeChunk {
  /** The first tick for which its blocks are known. */
  since: number;
  /** Numbers in the palette. Equal chunks that never change share them. */
  blocks: Uint16Array;
  /** It is the same only for the same blocks. */
  version: number;
}

interface Change {
  tick: number;
  chunk: TreeChunk;
  index: number;
  /** These two are what the chunk does not have now: the new before the change, and the old after it. */
  block: number;
  version: number;
}

export class TreeBlocks {
  private readonly chunks = new Map<number, TreeChunk>();
  /** The ticks on which chunks became known, rising. */
  private readonly arrivals: number[] = [];
  private readonly changes: Change[] = [];
  private applied = 0;
  private tick = 0;

  static async load(data: TreeBlocksData): Promise<TreeBlocks> {
    const streams = await Promise.all([data.contents, data.chunks, data.changes].map(unpack));
    const [contents, chunks, changes] = streams.map((bytes) => new Stream(bytes));
    return new TreeBlocks(contents, chunks, changes);
  }

  private constructor(contentStream: Stream, chunks: Stream, changes: Stream) {
    const contents: Uint16Array[] = [];
    while (!contentStream.done) contents.push(readRuns(contentStream));
    while (!chunks.done) {
      const [since, path, version] = [chunks.whole(), chunks.whole(), chunks.whole()];
      this.chunks.set(path, { since, blocks: contents[version], version });
      if (since !== this.arrivals.at(-1)) this.arrivals.push(since);
    }
    for (let version = contents.length; !changes.done; version++) {
      const [tick, chunk] = [changes.whole(), this.chunks.get(changes.whole())!];
      if (chunk.blocks === contents[chunk.version]) chunk.blocks = chunk.blocks.slice();
      this.changes.push({ tick, chunk, index: changes.whole(), block: changes.whole(), version });
    }
  }

  /** While this stays the same, so do all the chunks. */
  get version(): string {
    const { arrivals } = this;
    return `${this.applied} ${lastAtMost(arrivals.length, (index) => arrivals[index], this.tick)}`;
  }

  /** Undefined if it is not known by now. */
  chunk(path: number | undefined): TreeChunk | undefined {
    const chunk = path === undefined ? undefined : this.chunks.get(path);
    return chunk && chunk.since <= this.tick ? chunk : undefined;
  }

  /** Makes the blocks as they were at the end of `tick`. */
  moveTo(tick: number): void {
    const { changes } = this;
    this.tick = tick;
    while (this.applied < changes.length && changes[this.applied].tick <= tick) swap(changes[this.applied++]);
    while (this.applied > 0 && changes[this.applied - 1].tick > tick) swap(changes[--this.applied]);
  }
}

function swap(change: Change): void {
  const { chunk, index } = change;
  [chunk.blocks[index], change.block] = [change.block, chunk.blocks[index]];
  [chunk.version, change.version] = [change.version, chunk.version];
}
