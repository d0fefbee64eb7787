// The chunks of the tree by number, from what src/replay/path_table.cpp writes. The root is 0.
import type { Point } from './format';
import type { Stream } from './stream';

const STEPS = 4096;
/** In chunks. What is farther apart than this is never drawn together. */
const FARTHEST = 2 ** 32;
/** A longer path is spelt with this many steps from each end. */
const END_STEPS = 3;

/** How one chunk's coordinates become another's: times `scale`, plus `corner`. */
export interface Placing {
  corner: Point;
  scale: number;
}

export function cellOf(step: number): Point {
  return [step >> 8, (step >> 4) & 15, step & 15];
}

/** It takes each coordinate modulo 16. */
export function stepTo([x, y, z]: Point): number {
  return ((x & 15) << 8) | ((y & 15) << 4) | (z & 15);
}

export function eachAxis(value: (axis: number) => number): Point {
  return [value(0), value(1), value(2)];
}

export class Paths {
  private readonly parents = [0];
  private readonly steps = [0];
  private readonly levels = [0];
  private readonly children = new Map<number, number>();

  constructor(stream: Stream) {
    while (!stream.done) this.child(this.parents.length - stream.whole(), stream.whole());
  }

  parent(chunk: number): number {
    return this.parents[chunk];
  }

  level(chunk: number): number {
    return this.levels[chunk];
  }

  /** Which block of its parent it is. */
  cell(chunk: number): Point {
    return cellOf(this.steps[chunk]);
  }

  findChild(parent: number, step: number): number | undefined {
    return this.children.get(parent * STEPS + step);
  }

  /** By long addition. Undefined outside the root. */
  neighbour(chunk: number, offset: Point): number | undefined {
    const steps = [];
    for (let carry = offset; carry.some((part) => part !== 0); chunk = this.parents[chunk]) {
      if (chunk === 0) return undefined;
      const cell = this.cell(chunk);
      const sum = eachAxis((axis) => cell[axis] + carry[axis]);
      steps.push(stepTo(sum));
      carry = eachAxis((axis) => Math.floor(sum[axis] / 16));
    }
    return steps.reduceRight((parent, step) => this.child(parent, step), chunk);
  }

  /**
   * Where `chunk` is in the blocks of `origin`; undefined if it is too far away. Only the difference between
   * the paths counts, so depth costs no precision. Their levels should be close.
   */
  place(chunk: number, origin: number): Placing | undefined {
    const level = Math.min(this.levels[chunk], this.levels[origin]);
    const [from, to] = [this.within(origin, level), this.within(chunk, level)];
    const apart = this.offset(from.ancestor, to.ancestor);
    if (!apart) return undefined;
    return {
      corner: eachAxis((axis) => (apart[axis] * 16 + to.corner[axis] - from.corner[axis]) / from.scale),
      scale: to.scale / from.scale,
    };
  }

  /** As in "7a3_221". The middle of a long one is left out. */
  spell(chunk: number): string {
    const steps = [];
    for (; chunk !== 0; chunk = this.parents[chunk]) steps.push(this.steps[chunk]);
    const join = (some: number[]) => some.map((step) => step.toString(16).padStart(3, '0')).join('_');
    steps.reverse();
    if (steps.length <= 2 * END_STEPS + 1) return join(steps) || 'the root';
    return `${join(steps.slice(0, END_STEPS))}…${join(steps.slice(-END_STEPS))}`;
  }

  /** It is numbered if it is new. */
  private child(parent: number, step: number): number {
    const known = this.findChild(parent, step);
    if (known !== undefined) return known;
    this.children.set(parent * STEPS + step, this.parents.length);
    this.steps.push(step);
    this.levels.push(this.levels[parent] + 1);
    return this.parents.push(parent) - 1;
  }

  /** A chunk's place in its ancestor on a level. */
  private within(chunk: number, level: number): Placing & { ancestor: number } {
    let corner: Point = [0, 0, 0];
    let scale = 1;
    for (; this.levels[chunk] > level; chunk = this.parents[chunk], scale /= 16) {
      const cell = this.cell(chunk);
      corner = eachAxis((axis) => cell[axis] + corner[axis] / 16);
    }
    return { corner, scale, ancestor: chunk };
  }

  /** In chunks, between two of one level. */
  private offset(from: number, to: number): Point | undefined {
    const pairs = [];
    for (; from !== to; from = this.parents[from], to = this.parents[to]) pairs.push([from, to]);
    let sum: Point = [0, 0, 0];
    for (const pair of pairs.reverse()) {
      const [start, end] = pair.map((chunk) => this.cell(chunk));
      sum = eachAxis((axis) => sum[axis] * 16 + end[axis] - start[axis]);
      if (sum.some((part) => Math.abs(part) > FARTHEST)) return undefined;
    }
    return sum;
  }
}
