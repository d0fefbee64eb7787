// The rules for a chunk that a real client holds a server to.
import assert from 'node:assert/strict';

import minecraftData from 'minecraft-data';

import { Cursor, VERSION } from './wire_client.js';

const data = minecraftData(VERSION);
const SECTIONS = 24;
const ALWAYS_WET = new Set([
  'water',
  'lava',
  'bubble_column',
  'kelp',
  'kelp_plant',
  'seagrass',
  'tall_seagrass',
]);

function isAir(state) {
  return /^(cave_|void_)?air$/.test(data.blocksByStateId[state].name);
}

function holdsFluid(state) {
  const block = data.blocksByStateId[state];
  let rank = state - block.minStateId;
  for (const property of block.states.toReversed()) {
    if (property.name === 'waterlogged') return rank % 2 === 0;
    rank = Math.floor(rank / property.num_values);
  }
  return ALWAYS_WET.has(block.name);
}

function unpack(longs, bits, count) {
  const perLong = Math.floor(64 / bits);
  assert.equal(longs.length, Math.ceil(count / perLong));
  const part = (index) => longs[Math.floor(index / perLong)] >> BigInt((index % perLong) * bits);
  return Array.from({ length: count }, (_, index) => Number(BigInt.asUintN(bits, part(index))));
}

function readContainer(cursor, count, paletted, direct) {
  const bits = cursor.take(1)[0];
  if (bits === 0) return [cursor.varint()];
  assert.ok(paletted.includes(bits) || bits === direct, `a container of ${bits} bits`);
  const palette = bits === direct ? null : Array.from({ length: cursor.varint() }, () => cursor.varint());
  const longs = Array.from({ length: Math.ceil(count / Math.floor(64 / bits)) }, () =>
    cursor.take(8).readBigUInt64BE(),
  );
  return unpack(longs, bits, count).map((value) => (palette ? palette[value] : value));
}

function readSections(bytes) {
  const cursor = new Cursor(bytes);
  const sections = Array.from({ length: SECTIONS }, () => {
    const counts = [cursor.take(2).readInt16BE(), cursor.take(2).readInt16BE()];
    const blocks = readContainer(cursor, 4096, [4, 5, 6, 7, 8], 15);
    const count = (wanted) => (blocks.filter(wanted).length * 4096) / blocks.length;
    assert.deepEqual(counts, [count((state) => !isAir(state)), count(holdsFluid)]);
    assert.ok(readContainer(cursor, 64, [1, 2, 3], 7).every((biome) => biome < 65));
    return blocks;
  });
  assert.equal(cursor.left, 0);
  return sections;
}

/** The library gives a long as its two halves. */
function bigOf(long) {
  return BigInt.asUintN(64, (BigInt(long[0]) << 32n) | BigInt(long[1] >>> 0));
}

/** The arrays by section, from the one under the world; zeros for an empty one, and nothing for one not mentioned. */
export function readLight(mask, emptyMask, arrays) {
  const [present, empty] = [mask, emptyMask].map((longs) => (longs.length > 0 ? bigOf(longs[0]) : 0n));
  assert.ok(mask.length <= 1 && (present | empty) >> BigInt(SECTIONS + 2) === 0n && (present & empty) === 0n);
  const unused = [...arrays];
  const sections = Array.from({ length: SECTIONS + 2 }, (_, index) => {
    if ((present >> BigInt(index)) & 1n) return unused.shift();
    return (empty >> BigInt(index)) & 1n ? new Array(2048).fill(0) : undefined;
  });
  assert.equal(unused.length, 0);
  assert.ok(arrays.every((array) => array.length === 2048));
  return sections;
}

export class StrictChunk {
  constructor(packet) {
    this.sections = readSections(packet.chunkData);
    this.sky = readLight(packet.skyLightMask, packet.emptySkyLightMask, packet.skyLight);
    this.glow = readLight(packet.blockLightMask, packet.emptyBlockLightMask, packet.blockLight);
    this.blockEntities = packet.blockEntities;
    const maps = Object.fromEntries(
      packet.heightmaps.map((map) => [map.type, unpack(map.data.map(bigOf), 9, 256)]),
    );
    assert.deepEqual(Object.keys(maps).sort(), [
      'motion_blocking',
      'motion_blocking_no_leaves',
      'world_surface',
    ]);
    maps.world_surface.forEach((height, column) =>
      this.checkSurface(column % 16, column >> 4, height - 64, maps),
    );
  }

  checkSurface(x, z, top, maps) {
    assert.ok(top === -64 || !isAir(this.state(x, top - 1, z)), 'a heightmap is too high');
    for (let y = top; y < Math.min(top + 20, 320); y++)
      assert.ok(isAir(this.state(x, y, z)), 'a heightmap is too low');
    assert.ok(maps.motion_blocking[z * 16 + x] <= top + 64);
    assert.equal(this.light(this.sky, x, top, z) ?? 15, 15, 'the open sky is dark');
  }

  state(x, y, z) {
    const blocks = this.sections[(y >> 4) + 4];
    return blocks[(((y & 15) << 8) | ((z & 15) << 4) | (x & 15)) % blocks.length];
  }

  light(kind, x, y, z) {
    const index = ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
    const array = kind[(y >> 4) + 5];
    return array && (array[index >> 1] >> ((index & 1) * 4)) & 15;
  }
}
