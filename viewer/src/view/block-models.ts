// How each block state is drawn.
import { blockColour, type Colour } from '../colours';
import type { BlockData, Box } from '../data/format';

export interface BlockModel {
  boxes: Box[];
  colour: Colour;
  /** Red for a machine that is powered. */
  topColour: Colour;
  /** From 0 to 255. */
  opacity: number;
  /** It fills its cell and hides what is behind. */
  isOpaqueCube: boolean;
  fluid?: Fluid;
}

export interface Fluid {
  name: string;
  colour: Colour;
  opacity: number;
  depth: number;
}

export const OPAQUE = 255;
const CLEAR = /glass|barrier|^ice$|cobweb|portal|fire$|slime_block|honey_block/;

/** A box that stands in the middle of the floor. Sizes are in sixteenths. */
function standing(width: number, height: number): Box {
  const margin = (16 - width) / 32;
  return [margin, 0, margin, 1 - margin, height / 16, 1 - margin];
}

/** For blocks that nothing collides with. The first that fits the state counts. */
const STAND_INS: [RegExp, Box[]][] = [
  [/^(air|water|lava|bubble_column|light|structure_void|moving_piston)\b/, []],
  [/pressure_plate.*(powered=false|power=0)/, [standing(14, 1)]],
  [/pressure_plate|rail|redstone_wire|tripwire\b|^snow\b/, [standing(14, 0.4)]],
  [/^(cobweb|powder_snow)|portal/, [standing(16, 16)]],
  [/fire\b/, [standing(12, 10)]],
  [/torch|lever|sign|banner/, [standing(2, 10)]],
  [/fence_gate/, [standing(3, 1)]],
  [/vine|kelp|sugar_cane/, [standing(3, 16)]],
  [/./, [standing(4, 4)]],
];

function isActive(state: string): boolean {
  return /powered=true|triggered=true|enabled=false|power=[1-9]/.test(state);
}

function fluidOf({ fluid, depth = 1 }: BlockData): Fluid | undefined {
  return (
    fluid && { name: fluid, colour: blockColour(fluid), opacity: fluid === 'water' ? 165 : OPAQUE, depth }
  );
}

export function modelOf(block: BlockData, colourOf: (name: string) => Colour): BlockModel {
  const name = block.state.split('[')[0];
  const boxes = block.boxes.length > 0 ? block.boxes : STAND_INS.find(([fits]) => fits.test(block.state))![1];
  const opacity = CLEAR.test(name) ? 95 : OPAQUE;
  const isCube = boxes.length === 1 && boxes[0].join() === '0,0,0,1,1,1';

  return {
    boxes,
    colour: colourOf(name),
    topColour: colourOf(isActive(block.state) ? 'redstone' : name),
    opacity,
    isOpaqueCube: isCube && opacity === OPAQUE,
    fluid: fluidOf(block),
  };
}
