import { expect } from '@playwright/test';
import { test } from './replay';

/** The chunk that is the inside of an ordinary world's block (0, 0, 0). */
const FIRST_BLOCK = '888_000*6';

test('it zooms by 16 into a block and out again, with the camera on the traveller', async ({
  page,
  replay,
}) => {
  await replay.open(`
ticks = 70
fill = [{ block = "red_wool", from = [0, 0, 0] }]
spawn = [
  { type = "marker", name = "post", pos = [40, 0, 40] },
  { type = "marker", name = "diver", pos = [0.5, 1, 0.5] },
]
shrink = [{ tick = 10, name = "diver" }]
grow = [{ tick = 40, name = "diver" }]`);
  const label = page.locator('.label:text-is("diver")');
  const spot = await label.boundingBox();
  const red = new Map<number, number>();
  for (const tick of [9, 10, 18, 22, 30, 40, 50, 60]) {
    await replay.seek(tick);
    red.set(tick, (await replay.pixels('red')).count);
    expect(await label.boundingBox()).toEqual(spot);
    await expect(page.locator('#level')).toHaveText(tick < 10 || tick >= 40 ? 'Level 6' : 'Level 7');
  }
  const ratio = (later: number, earlier: number) => red.get(later)! / red.get(earlier)!;
  // Nothing jumps when the level changes.
  expect(ratio(10, 9)).toBeCloseTo(1, 1);
  expect(ratio(40, 30)).toBeCloseTo(1, 1);
  for (const [larger, smaller] of [
    [18, 10],
    [22, 18],
    [30, 22],
    [40, 50],
    [50, 60],
  ])
    expect(ratio(larger, smaller)).toBeGreaterThan(2);
  expect(ratio(60, 9)).toBeCloseTo(1, 1);

  await replay.seek(18);
  expect((await replay.pixels('red')).count).toBe(red.get(18));
  await expect(page.locator('#path')).toHaveText('888_000_000_000_000_000_010');

  // The other has not left the ordinary world, which is drawn as on any page.
  await page.getByLabel('Named entities').selectOption('1');
  await expect(page.locator('#whereabouts')).toBeHidden();
  await page.getByLabel('Named entities').selectOption('2');
  await expect(page.locator('#viewpoint')).toHaveText('diver');
});

test('finer chunks replace coarse blocks, and every level changes in time', async ({ replay }) => {
  await replay.open(`
ticks = 5
fill = [
  { block = "red_wool", from = [0, 0, 0] },
  { block = "yellow_wool", from = [-2, 1, -5] },
  { tick = 1, block = "air", from = [-2, 1, -5] },
  { tick = 2, block = "blue_wool", from = [0, 0, 0] },
  { tick = 3, block = "air", path = "${FIRST_BLOCK}", from = [0, 0, 0], to = [15, 15, 15] },
]
spawn = [{ type = "marker", name = "mite", path = "888_000*5_010", pos = [8, 0, 8] }]`);
  const seen = async (tick: number) => {
    await replay.seek(tick);
    const hues = [];
    for (const hue of ['red', 'yellow', 'blue'] as const)
      if ((await replay.pixels(hue)).count > 1000) hues.push(hue);
    return hues;
  };
  expect(await seen(3)).toEqual([]);
  expect(await seen(2)).toEqual(['blue']);
  expect(await seen(1)).toEqual(['red']);
  expect(await seen(0)).toEqual(['red', 'yellow']);
});

test('10,000 levels down looks just the same, and a far teleport cuts', async ({ page, replay }) => {
  // The deep one is at the corner of its ancestors, so the way to the chunk next door carries up to the root.
  const [shallow, deep] = ['888_000*4_800_000*3', '888_000*9999'];
  const scenery = (path: string) =>
    `{ tick = 0, block = "red_wool", path = "${path}", from = [-3, 0, -3], to = [-1, 1, -1] }`;
  await replay.open(`
ticks = 3
fill = [${scenery(shallow)}, ${scenery(deep)}]
spawn = [{ type = "marker", name = "mite", path = "${shallow}", pos = [0.1234, 0, 1] }]
teleport = [{ tick = 1, name = "mite", path = "${deep}" }]`);
  const before = await replay.pixels('red');
  expect(before.count).toBeGreaterThan(1000);
  await replay.seek(1);
  expect(await replay.pixels('red')).toEqual(before);
  await expect(page.locator('#level')).toHaveText('Level 10,000');
  await page.getByLabel('Named entities').selectOption('1');
  await expect(replay.fact('Path')).toHaveText('888_000_000…000_000_000');
  await expect(replay.fact('Position')).toHaveText('0.1234, 0, 1');
});

test('entities of other levels have their scale, and can be picked', async ({ replay }) => {
  await replay.open(`
ticks = 1
spawn = [
  { type = "marker", name = "mite", path = "${FIRST_BLOCK}", pos = [8, 8, 8] },
  { type = "item", item = "red_wool", pos = [0.2, 0.5, 0.5] },
  { type = "item", item = "yellow_wool", path = "${FIRST_BLOCK}", pos = [11, 9, 7] },
]`);
  const [giant, peer] = [await replay.pixels('red'), await replay.pixels('yellow')];
  expect(Math.sqrt(giant.count / peer.count)).toBeGreaterThan(12);
  expect(Math.sqrt(giant.count / peer.count)).toBeLessThan(22);
  await replay.click('red');
  await expect(replay.fact('Id')).toHaveText('2');
  await replay.click('yellow');
  await expect(replay.fact('Level')).toHaveText('7');
});

test('a viewpoint is seen through the blocks that hide it', async ({ replay }) => {
  await replay.open(`
ticks = 1
fill = [
  { block = "white_wool", from = [0, 0, 0] },
  { tick = 0, block = "air", path = "${FIRST_BLOCK}", from = [7, 8, 7], to = [9, 10, 9] },
]
spawn = [{ type = "item", name = "buried", item = "red_wool", path = "${FIRST_BLOCK}", pos = [8.5, 8, 8.5] }]`);
  expect((await replay.pixels('red')).count).toBeGreaterThan(10);
});

test('the camera rises out of a bank, from inside which the floor would be missing', async ({ replay }) => {
  await replay.open(`
ticks = 1
fill = [
  { block = "red_wool", from = [-20, 0, 3], to = [20, 8, 30] },
  { block = "white_wool", from = [-20, 0, -20], to = [20, 0, 2] },
]
spawn = [{ type = "marker", name = "diver", pos = [0.5, 4, -4] }, { type = "marker", path = "888*9", pos = [0, 0, 0] }]
shrink = [{ tick = 5, name = "diver" }]`);
  expect((await replay.pixels('red')).count).toBeGreaterThan(5000);
});

test('a fractal has its ground, and a resumed run starts where it stopped', async ({ page, replay }) => {
  const scene = `
ticks = 30
world = { generate = "fractal", path = "888*1000" }
spawn = [{ type = "player", name = "walker", pos = [8.5, 4, 8.5] }]
fill = [
  { tick = 5, block = "blue_wool", from = [4, 4, 5], to = [6, 7, 6] },
  { tick = 25, block = "air", from = [4, 4, 5], to = [6, 7, 6] },
]`;
  const snapshot = test.info().outputPath('half.snapshot');
  replay.record(scene, '--ticks=20', '--snapshot', snapshot);
  await replay.open(scene, '--resume', snapshot);
  await expect(page.locator('#tick')).toHaveText('20');
  await expect(page.locator('#level')).toHaveText('Level 1,000');
  expect((await replay.pixels('green')).count).toBeGreaterThan(20_000);
  const withWall = (await replay.pixels('blue')).count;
  await replay.seek(29);
  expect(withWall).toBeGreaterThan((await replay.pixels('blue')).count + 2000);
});

test('an entity glides within a space, but not from one to another', async ({ page, replay }) => {
  await page.clock.install();
  await replay.open(`
ticks = 2
spawn = [
  { type = "marker", name = "eye", path = "${FIRST_BLOCK}", pos = [8, 8, 8] },
  { type = "marker", name = "stays", path = "${FIRST_BLOCK}", pos = [3, 8, 8] },
  { type = "marker", name = "leaves", path = "${FIRST_BLOCK}", pos = [12.5, 8.5, 8.5] },
]
teleport = [{ tick = 1, name = "stays", pos = [3, 11, 8] }]
shrink = [{ tick = 1, name = "leaves" }]`);
  await page.getByLabel('Named entities').selectOption('1');
  await page.getByLabel('Speed').selectOption('0.1');
  await page.clock.pauseAt(Date.now() + 60_000);
  const spot = (name: string) => page.locator(`.label:text-is("${name}")`).boundingBox();
  const [stays, leaves] = [await spot('stays'), await spot('leaves')];
  await page.keyboard.press('Space');
  await page.clock.fastForward(200);
  await expect(page.locator('#tick')).toHaveText('0');
  expect(await spot('stays')).not.toEqual(stays);
  expect(await spot('leaves')).toEqual(leaves);
});
