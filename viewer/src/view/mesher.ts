// Turns a chunk into the faces that can be seen, with their light baked in.
import { DoubleSide } from 'three';
import { blockColour, type Colour } from '../colours';
import { indexInSection, type Blocks, type Chunk } from '../data/blocks';
import type { BlockData, Box, Point } from '../data/format';
import { modelOf, OPAQUE, type BlockModel, type Fluid } from './block-models';
import { Quads } from './quads';

/** A section is copied with a margin of one cell. These are the steps in that copy along x, y and z. */
const SIDE = 18;
const STRIDES = [1, SIDE * SIDE, SIDE];
const UP = STRIDES[1];

/** The steps to a section's neighbours and itself, in the order in which the mesher takes them. */
export const NEIGHBOURHOOD = Array.from({ length: 27 }, (_, place): Point => [
  (place % 3) - 1,
  Math.floor(place / 9) - 1,
  (Math.floor(place / 3) % 3) - 1,
]);
const MIDDLE = 13;

/** Stands for a block that another level draws. Opaque faces against it show, and see-through ones do not. */
export const ELSEWHERE = 0xffff;

/** How the see-through faces must be drawn. */
export const SHEER_DRAWING = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
  // Where glass or water lies against an opaque face, that face wins.
  polygonOffset: true,
  polygonOffsetFactor: 1,
  polygonOffsetUnits: 2,
};

type Neighbourhood = (Uint16Array | undefined)[];

/** By how many of the three cells round a corner are solid. */
const CORNER_LIGHT = [1, 0.83, 0.7, 0.6];

interface Face {
  axis: number;
  isPositive: boolean;
  /** To the cell that it looks at. */
  step: number;
  light: number;
  /** Anticlockwise. Each has its three places in a Box, and the steps to the cells beside it. */
  corners: { places: number[]; sides: number[] }[];
}

function makeFace(axis: number, isPositive: boolean, light: number): Face {
  const [across, along] = [(axis + 1) % 3, (axis + 2) % 3];
  const corners = [0, 1, 2, 3].map((turn) => {
    const isFar = [];
    isFar[axis] = isPositive;
    isFar[across] = turn === 1 || turn === 2;
    isFar[along] = turn >= 2;
    return {
      places: isFar.map((far, place) => (far ? place + 3 : place)),
      sides: [
        isFar[across] ? STRIDES[across] : -STRIDES[across],
        isFar[along] ? STRIDES[along] : -STRIDES[along],
      ],
    };
  });
  if (!isPositive) corners.reverse();
  return { axis, isPositive, step: isPositive ? STRIDES[axis] : -STRIDES[axis], light, corners };
}

const FACES = [
  makeFace(0, true, 0.68),
  makeFace(0, false, 0.74),
  makeFace(1, true, 1),
  makeFace(1, false, 0.5),
  makeFace(2, true, 0.84),
  makeFace(2, false, 0.62),
];
const TOP = FACES[2];

/** A slight difference from block to block, so that each can be told from the next. */
function mottle(x: number, y: number, z: number): number {
  const hash = Math.imul(
    Math.imul(x, 73856093) ^ Math.imul(y, 19349663) ^ Math.imul(z, 83492791),
    0x9e3779b1,
  );
  return 1 - ((x + y + z) & 1) * 0.025 - (hash >>> 28) * 0.002;
}

export class Mesher {
  private readonly models: BlockModel[];
  /** By palette number, 1 for an opaque cube. */
  private readonly hides = new Uint8Array(ELSEWHERE + 1);
  private readonly cells = new Uint16Array(SIDE ** 3);
  private solid = new Quads();
  private sheer = new Quads();
  /** The block that is being drawn: its index in `cells`, and its place in the chunk. */
  private readonly at = { cell: 0, x: 0, y: 0, z: 0 };

  constructor(palette: BlockData[], colourOf = blockColour) {
    this.models = palette.map((block) => modelOf(block, colourOf));
    this.models.forEach((model, block) => (this.hides[block] = Number(model.isOpaqueCube)));
  }

  isOpaqueCube(block: number): boolean {
    return this.hides[block] === 1;
  }

  /** Blocks above `ceiling` count as air. On x and z, positions are from the chunk's corner. */
  mesh(blocks: Blocks, chunk: Chunk, ceiling: number): { solid: Quads; sheer: Quads } {
    this.solid = new Quads();
    this.sheer = new Quads();
    for (const height of chunk.sections.keys()) {
      const near = NEIGHBOURHOOD.map(([x, y, z]) =>
        blocks.chunk(chunk.x + x, chunk.z + z)?.sections.get(height + y),
      );
      this.copySection(near, ceiling - height * 16, 0);
      this.addSection(height * 16);
    }
    return { solid: this.solid, sheer: this.sheer };
  }

  /** One chunk of the tree. A neighbour that is missing is drawn by another level. */
  meshPiece(near: Neighbourhood): { solid: Quads; sheer: Quads } {
    this.solid = new Quads();
    this.sheer = new Quads();
    if (near[MIDDLE]?.some((block) => block !== 0)) {
      this.copySection(near, Infinity, ELSEWHERE);
      this.addSection(0);
    }
    return { solid: this.solid, sheer: this.sheer };
  }

  private copySection(near: Neighbourhood, ceiling: number, missing: number): void {
    this.cells.fill(0);
    for (let y = -1, cell = 0; y <= 16 && y <= ceiling; y++) {
      for (let z = -1; z <= 16; z++) {
        for (let x = -1; x <= 16; x++, cell++) {
          const section = near[MIDDLE + (x >> 4) + (z >> 4) * 3 + (y >> 4) * 9];
          this.cells[cell] = section ? section[indexInSection(x, y, z)] : missing;
        }
      }
    }
  }

  private addSection(bottom: number): void {
    for (let index = 0; index < 4096; index++) {
      const x = index & 15;
      const y = index >> 8;
      const z = (index >> 4) & 15;
      const cell = x + 1 + (y + 1) * UP + (z + 1) * SIDE;
      if (this.cells[cell] === 0 || this.isBuried(cell)) continue;
      Object.assign(this.at, { cell, x, y: bottom + y, z });
      this.addBlock(this.modelAt(cell));
    }
  }

  private modelAt(cell: number): BlockModel {
    return this.models[this.cells[cell] === ELSEWHERE ? 0 : this.cells[cell]];
  }

  private hiding(cell: number): number {
    return this.hides[this.cells[cell]];
  }

  private isBuried(cell: number): boolean {
    for (const { step } of FACES) if (!this.hiding(cell + step)) return false;
    return true;
  }

  private addBlock(model: BlockModel): void {
    for (const box of model.boxes) {
      for (const face of FACES) {
        const beside = this.at.cell + face.step;
        const goesOn = this.modelAt(beside) === model || this.cells[beside] === ELSEWHERE;
        const touches = face.isPositive ? box[face.axis + 3] === 1 : box[face.axis] === 0;
        if (touches && (this.hiding(beside) || (goesOn && model.opacity < OPAQUE))) continue;
        this.addFace(
          face,
          box,
          face === TOP ? model.topColour : model.colour,
          model.opacity,
          model.isOpaqueCube,
        );
      }
    }
    if (model.fluid) this.addFluid(model.fluid);
  }

  /** How high `fluid` stands in a cell. */
  private level(fluid: Fluid, cell: number): number {
    const own = this.modelAt(cell).fluid;
    if (own?.name !== fluid.name) return 0;
    return this.modelAt(cell + UP).fluid?.name === fluid.name ? 1 : own.depth;
  }

  private addFluid(fluid: Fluid): void {
    const { cell } = this.at;
    const top = this.level(fluid, cell);
    for (const face of FACES) {
      const beside = cell + face.step;
      if (this.hiding(beside) && face !== TOP) continue;
      if (this.cells[beside] === ELSEWHERE && fluid.opacity < OPAQUE && face !== TOP) continue;
      const isLevel = face.axis === 1;
      if (isLevel && this.modelAt(beside).fluid?.name === fluid.name) continue;
      const bottom = isLevel ? 0 : this.level(fluid, beside);
      if (bottom < top) this.addFace(face, [0, bottom, 0, 1, top, 1], fluid.colour, fluid.opacity, false);
    }
  }

  private addFace(face: Face, box: Box, colour: Colour, opacity: number, hasShadows: boolean): void {
    const { cell, x, y, z } = this.at;
    const quads = opacity === OPAQUE ? this.solid : this.sheer;
    const light = face.light * mottle(x, y, z);
    const front = cell + face.step;
    for (const { places, sides } of face.corners) {
      const solids = hasShadows
        ? this.hiding(front + sides[0]) +
          this.hiding(front + sides[1]) +
          this.hiding(front + sides[0] + sides[1])
        : 0;
      quads.addCorner(
        x + box[places[0]],
        y + box[places[1]],
        z + box[places[2]],
        colour,
        light * CORNER_LIGHT[solids],
        opacity,
      );
    }
  }
}
