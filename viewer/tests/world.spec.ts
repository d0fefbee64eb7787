import { expect } from '@playwright/test';
import { type Hue, test } from './replay';

test('blocks have their shapes, and change back and forth with the ticks', async ({ replay }) => {
  const blocks = [
    'red_wool',
    'red_bed',
    'red_carpet',
    'air',
    'water',
    'lava',
    'light_weighted_pressure_plate',
  ];
  await replay.open(`
ticks = 8
[[fill]]
block = "red_wool"
from = [0, 0, 0]
${blocks
  .slice(1)
  .map((block, index) => `[[fill]]\ntick = ${index + 1}\nblock = "${block}"\nfrom = [0, 0, 0]`)
  .join('\n')}`);
  const seen = async (block: string, hue: Hue) => {
    await replay.seek(blocks.findIndex((each) => each.includes(block)));
    return (await replay.pixels(hue)).count;
  };
  expect(await seen('pressure_plate', 'yellow')).toBeGreaterThan(500);
  expect(await seen('lava', 'red')).toBeGreaterThan(500);
  expect(await seen('water', 'blue')).toBeGreaterThan(500);
  expect(await seen('air', 'red')).toBe(0);
  const [carpet, bed, cube] = [
    await seen('carpet', 'red'),
    await seen('bed', 'red'),
    await seen('wool', 'red'),
  ];
  expect(carpet).toBeGreaterThan(500);
  expect(bed).toBeGreaterThan(carpet * 1.2);
  expect(cube).toBeGreaterThan(bed * 1.2);
});

test('the cutaway shows what is under a roof', async ({ page, replay }) => {
  await replay.open(`
ticks = 1
fill = [{ block = "stone", from = [-4, 0, -4], to = [4, 2, 4] }, { block = "air", from = [-3, 1, -3], to = [3, 1, 3] }]
spawn = [{ type = "item", item = "red_wool", pos = [0.5, 1, 0.5] }]`);
  expect((await replay.pixels('red')).count).toBe(0);
  await page.getByLabel('Cut above').fill('1');
  await expect.poll(async () => (await replay.pixels('red')).count).toBeGreaterThan(10);
});

test('the overlay colours and counts mobs by tier', async ({ page, replay }) => {
  await replay.open(`
ticks = 1
game_rules = { max_entity_cramming = 0 }
world = { generate = "flat", size = 16 }
spawn = [
  { type = "sheep", number = 2, pos = [2.5, 64, 8.5] },
  { type = "sheep", number = 12, pos = [7.5, 64, 8.5] },
  { type = "sheep", number = 40, pos = [12.5, 64, 8.5] },
]`);
  await expect(page.locator('#legend li')).toHaveText(['sheep 54']);
  await expect(page.locator('#sampling')).toBeHidden();
  expect((await replay.pixels('red')).count).toBe(0);

  await page.getByRole('button', { name: 'Crowd tiers' }).click();
  await expect(page.locator('#legend li')).toHaveText(['Full 2', 'Throttled 12', 'Idle 40']);
  await replay.click('red');
  await expect(replay.fact('Crowd tier')).toHaveText('Idle');
});

test('a larger run is sampled, says so, and keeps every tick of its named entities', async ({
  page,
  replay,
}) => {
  await replay.open(`
ticks = 850
spawn = [
  { type = "marker", number = 31000, pos = [0, 0, 0] },
  { type = "item", name = "last", item = "stick", pos = [9, 9000, 0] },
]`);
  await expect(page.locator('#sampling')).toContainText('30000 of up to 31000 unnamed entities are shown');
  await expect(page.locator('#sampling')).toContainText(/unnamed entities are from \d+ of the 850 ticks/);
  await expect(page.locator('#population')).toHaveText('30,001 entities');
  await page.getByLabel('Named entities').selectOption('31001');
  await replay.seek(801);
  await expect(replay.fact('Position')).toHaveText(`9, ${Number(replay.trace()[801].pos[1].toFixed(4))}, 0`);
});

test('one that takes a place among the named is shown once', async ({ page, replay }) => {
  await replay.open(`
ticks = 9
spawn = [
  { type = "item", name = "twin", item = "stick", pos = [0, -127.9, 0] },
  { type = "marker", name = "twin", number = 32, pos = [0, 0, 0] },
]`);
  await expect(page.locator('#population')).toHaveText('33 entities');
  await page.getByLabel('Named entities').selectOption('33');
  await expect(page.locator('#population')).toHaveText('32 entities');
  await expect(replay.fact('Id')).toHaveText('33');
});

test('a resumed run starts with the blocks of its snapshot', async ({ page, replay }) => {
  const scene = `
ticks = 9
fill = [{ tick = 1, block = "red_wool", from = [0, 0, 0] }, { tick = 7, block = "air", from = [0, 0, 0] }]`;
  const snapshot = test.info().outputPath('half.snapshot');
  replay.record(scene, '--ticks=4', '--snapshot', snapshot);
  await replay.open(scene, '--resume', snapshot);
  await page.keyboard.press('End');
  await expect(page.locator('#tick')).toHaveText('8');
  expect((await replay.pixels('red')).count).toBe(0);
  await page.keyboard.press('Home');
  await expect(page.locator('#tick')).toHaveText('4');
  expect((await replay.pixels('red')).count).toBeGreaterThan(500);
});
