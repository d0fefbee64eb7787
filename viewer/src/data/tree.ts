// What a run did away from an ordinary world's own level, from what src/replay/tree_log.cpp writes.
import type { BlockData, Point, TreeData } from './format';
import { Journey } from './journey';
import { eachAxis, Paths } from './paths';
import { Stream, unpack } from './stream';
import { HOME, NOWHERE } from './track';
import { TreeBlocks } from './tree-blocks';

export class Tree {
  /** Whether the home space is an ordinary world. */
  readonly isOrdinary: boolean;
  readonly palette: BlockData[];
  /** In chunks: how far round a viewpoint each level is known. */
  readonly reach: Point;
  /** How many levels are known round a viewpoint, its own included. */
  readonly levels: number;
  private readonly home?: number;

  static async load(data: TreeData): Promise<Tree> {
    const paths = new Paths(new Stream(await unpack(data.paths)));
    const journeys = new Map<number, Journey>();
    for (const { id, lastTick, stays } of data.journeys)
      journeys.set(id, new Journey(id, lastTick, new Stream(await unpack(stays)), paths));
    return new Tree(data, paths, await TreeBlocks.load(data.blocks), journeys);
  }

  /** `journeys` are by id, with the best to follow first. */
  private constructor(
    data: TreeData,
    readonly paths: Paths,
    readonly blocks: TreeBlocks,
    readonly journeys: Map<number, Journey>,
  ) {
    this.isOrdinary = data.isOrdinary;
    this.home = data.home ?? undefined;
    ({ palette: this.palette, reach: this.reach, levels: this.levels } = data.blocks);
  }

  /** The chunk from whose corner a space counts. */
  anchorOf(space: number): number | undefined {
    if (space === NOWHERE) return undefined;
    return space === HOME ? this.home : space - 1;
  }

  /** The chunk that holds a position of a space, and the position inside it. */
  locate(space: number, pos: Point): { chunk: number; inside: Point } | undefined {
    const anchor = this.anchorOf(space);
    const offset = eachAxis((axis) => Math.floor(pos[axis] / 16));
    const chunk = anchor === undefined ? undefined : this.paths.neighbour(anchor, offset);
    return chunk === undefined
      ? undefined
      : { chunk, inside: eachAxis((axis) => pos[axis] - offset[axis] * 16) };
  }
}
