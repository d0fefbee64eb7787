// Colours are made from names: by a word in the name that suggests one, or else by a hash.
import type { Look } from './data/format';

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];
type Hint = [words: string, hue: number, saturation: number, lightness: number];

const DYES: Hint[] = [
  ['light_blue', 200, 80, 70],
  ['light_gray', 220, 6, 68],
  ['white', 220, 15, 93],
  ['gray', 220, 6, 45],
  ['black', 230, 12, 22],
  ['brown', 24, 40, 40],
  ['red', 356, 80, 62],
  ['orange', 26, 92, 60],
  ['yellow', 46, 92, 62],
  ['lime', 90, 65, 58],
  ['green', 140, 55, 50],
  ['cyan', 184, 65, 50],
  ['blue', 218, 85, 64],
  ['purple', 268, 65, 64],
  ['magenta', 310, 65, 64],
  ['pink', 338, 80, 78],
];

/** The first that fits counts. */
const MATERIALS: Hint[] = [
  ['water|bubble', 203, 78, 56],
  ['lava|magma|fire|torch|lantern|glowstone', 22, 100, 58],
  ['tnt|redstone', 2, 72, 55],
  ['glass|ice|barrier', 190, 55, 80],
  ['leaves|vine|cactus|bamboo|sapling', 162, 38, 36],
  ['grass|moss|fern|slime|kelp', 138, 26, 50],
  ['emerald', 152, 80, 52],
  ['diamond', 178, 75, 65],
  ['light_weighted|gold|golden|honey|hay|wheat', 44, 72, 66],
  ['snow|quartz|cobweb|wool|iron|bone', 215, 18, 86],
  ['sand|sandstone|birch', 44, 42, 73],
  ['rail|dirt|mud|farmland|podzol|soul|log', 24, 24, 41],
  ['oak|spruce|planks|chest|barrel|ladder|crafting', 32, 42, 57],
  ['obsidian|bedrock|deepslate|hopper|anvil|cauldron', 232, 14, 33],
  ['dropper|dispenser|piston|observer|furnace', 205, 18, 46],
  ['stone|cobblestone|gravel|andesite|ore', 222, 9, 57],
];

/** What the fractal's scenes are made of. */
const SCENERY: Hint[] = [
  ['amethyst', 272, 58, 68],
  ['sponge|dandelion', 50, 80, 62],
  ['poppy', 4, 78, 60],
  ['cornflower', 226, 70, 68],
  ['cherry_leaves', 335, 65, 78],
  ['birch_leaves', 96, 36, 52],
  ['calcite|clay', 220, 12, 80],
  ['prismarine', 174, 42, 54],
];

const CREATURES: Hint[] = [
  ['player', 196, 100, 62],
  ['zombie|husk|drowned', 272, 78, 70],
  ['skeleton|stray|arrow', 50, 15, 80],
  ['creeper|slime|orb', 84, 80, 56],
  ['sheep', 40, 35, 93],
  ['cow|horse', 18, 52, 50],
  ['pig', 345, 80, 78],
  ['chicken|bee', 48, 95, 66],
];

export const TIERS = [
  { name: 'Full', colour: fromHsl(172, 75, 52) },
  { name: 'Throttled', colour: fromHsl(42, 100, 60) },
  { name: 'Idle', colour: fromHsl(350, 90, 62) },
];
export const NO_TIER = fromHsl(220, 8, 52);

export function fromHsl(hue: number, saturation: number, lightness: number): Colour {
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (offset: number) => {
    const sector = (offset + hue / 30) % 12;
    return Math.round(2.55 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1))));
  };
  return [channel(0), channel(8), channel(4)];
}

export function css(colour: Colour): string {
  return `rgb(${colour.join(' ')})`;
}

function hinted(name: string, hints: Hint[]): Colour | undefined {
  const hint = hints.find(([words]) => new RegExp(`(^|_)(${words})(_|$)`).test(name));
  return hint && fromHsl(hint[1], hint[2], hint[3]);
}

function hueOf(name: string): number {
  return [...name].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 3599, 7) / 10;
}

export function dyeColour(name: string): Colour | undefined {
  return hinted(name, DYES);
}

export function blockColour(name: string): Colour {
  return dyeColour(name) ?? hinted(name, MATERIALS) ?? fromHsl(hueOf(name), 30, 58);
}

export function treeBlockColour(name: string): Colour {
  return hinted(name, SCENERY) ?? blockColour(name);
}

export function entityColour({ type, material }: Look): Colour {
  const hint = material ? (dyeColour(material) ?? hinted(material, MATERIALS)) : hinted(type, CREATURES);
  return hint ?? fromHsl(hueOf(material || type), 70, 64);
}
