// Which chunks are drawn round a viewpoint. Each level leaves out the blocks that the next finer one replaces.
import { indexInSection } from '../data/blocks';
import type { Point } from '../data/format';
import type { Whereabouts } from '../data/journey';
import { eachAxis, type Placing, stepTo } from '../data/paths';
import type { Tree } from '../data/tree';
import { ELSEWHERE } from './mesher';

/** A chunk, as it is drawn. */
export interface Piece {
  /** In chunks, from its layer's centre. */
  offset: Point;
  blocks: Uint16Array;
  /** It is the same only for the same blocks. */
  key: string;
}

/** The pieces of one level. The placing is that of its centre, in the blocks of the viewpoint's chunk. */
export class Layer {
  readonly pieces = new Map<number, Piece>();

  constructor(readonly placing: Placing) {}

  static slot([x, y, z]: Point): number {
    return (x * 64 + y) * 64 + z;
  }

  pieceAt(offset: Point): Piece | undefined {
    return offset.some((part) => Math.abs(part) >= 32) ? undefined : this.pieces.get(Layer.slot(offset));
  }

  /** At a point in the blocks of the viewpoint's chunk. It is ELSEWHERE if this layer does not draw it. */
  blockAt(point: Point): number {
    const { corner, scale } = this.placing;
    const cell = eachAxis((axis) => Math.floor((point[axis] - corner[axis]) / scale));
    const piece = this.pieceAt(eachAxis((axis) => Math.floor(cell[axis] / 16)));
    return piece ? piece.blocks[indexInSection(...cell)] : ELSEWHERE;
  }
}

/** Finest first. A zoom keeps the level that is being left behind until it ends. */
function centresOf({ paths, levels }: Tree, { chunk, left }: Whereabouts): number[] {
  const centres = [chunk];
  const hasGrown = left !== undefined && paths.level(left) > paths.level(chunk);
  const count = left === undefined || hasGrown ? levels : levels + 1;
  while (centres.length < count && centres.at(-1) !== 0) centres.push(paths.parent(centres.at(-1)!));
  return hasGrown ? [left, ...centres] : centres;
}

/** The offsets and numbers of the chunks round one, of those that have a number. */
function* around({ paths, reach }: Tree, centre: number): Generator<[Point, number]> {
  if (centre === 0) {
    yield [[0, 0, 0], 0];
    return;
  }
  // A carry may run far up the tree, so it is followed once for each parent and not for each chunk.
  const parents = new Map<number, number | undefined>();
  const middle = paths.cell(centre);
  for (let x = -reach[0]; x <= reach[0]; x++) {
    for (let y = -reach[1]; y <= reach[1]; y++) {
      for (let z = -reach[2]; z <= reach[2]; z++) {
        const cell: Point = [middle[0] + x, middle[1] + y, middle[2] + z];
        const carry = eachAxis((axis) => cell[axis] >> 4);
        const slot = Layer.slot(carry);
        if (!parents.has(slot)) parents.set(slot, paths.neighbour(paths.parent(centre), carry));
        const parent = parents.get(slot);
        const chunk = parent === undefined ? undefined : paths.findChild(parent, stepTo(cell));
        if (chunk !== undefined) yield [[x, y, z], chunk];
      }
    }
  }
}

/** Finest first. */
export function surroundings(tree: Tree, whereabouts: Whereabouts): Layer[] {
  const { paths } = tree;
  const layers = [];
  let replaced = new Map<number, number[]>(); // By chunk, the indices of its blocks that finer chunks replace.
  for (const centre of centresOf(tree, whereabouts)) {
    const placing = paths.place(centre, whereabouts.chunk);
    if (!placing) continue;
    const layer = new Layer(placing);
    const replacing = new Map<number, number[]>();
    for (const [offset, path] of around(tree, centre)) {
      const chunk = tree.blocks.chunk(path);
      if (!chunk) continue;
      const holes = replaced.get(path) ?? [];
      const blocks = holes.length > 0 ? chunk.blocks.slice() : chunk.blocks;
      for (const index of holes) blocks[index] = ELSEWHERE;
      layer.pieces.set(Layer.slot(offset), { offset, blocks, key: [chunk.version, ...holes].join() });

      const parent = paths.parent(path);
      if (!replacing.has(parent)) replacing.set(parent, []);
      replacing.get(parent)!.push(indexInSection(...paths.cell(path)));
    }
    layers.push(layer);
    replaced = replacing;
  }
  return layers;
}
