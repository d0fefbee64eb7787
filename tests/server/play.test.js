// What a player does, as a mineflayer bot does it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';

import { Vec3 } from 'vec3';

import { join, lands } from './bot.js';
import { FLAT, Server, scratch, until } from './server.js';

const NEAR = ['--view-distance', '3'];

async function ownServer(test, scenario = FLAT, options = []) {
  const server = await Server.start(test, scenario, [...NEAR, ...options]);
  return { server, bot: await join(test, server, 'Alex') };
}

describe('a player', { concurrency: 4 }, () => {
  it('walks, sprints and jumps without being pulled back, and is seen doing so', async (test) => {
    const { server, bot } = await ownServer(test);
    const watcher = await join(test, server, 'Sam');
    await server.command('fill 5 64 14 11 64 18 stone');
    let pulls = 0;
    bot.on('forcedMove', () => pulls++);
    await bot.look(Math.PI, 0, true);
    for (const key of ['forward', 'sprint', 'jump']) bot.setControlState(key, true);
    await until('a run', () => bot.entity.position.z > 26);
    bot.clearControlStates();
    await bot.waitForTicks(20);
    assert.equal(pulls, 0);
    await until(
      'Sam to see it',
      () => watcher.players.Alex?.entity?.position.distanceTo(bot.entity.position) < 0.01,
    );
    assert.equal(bot.players.Sam.entity.name, 'player');

    bot.chat('hello <b>there</b>');
    await watcher.hears(/^<Alex> hello <b>there<\/b>$/);
    bot.quit();
    await watcher.hears(/Alex left/);
    await until(
      'Alex to go',
      () => !watcher.players.Alex && !watcher.nearestEntity((each) => each.name === 'player'),
    );
  });

  it('kills a zombie, and picks up its loot', async (test) => {
    // Each has two chances in three to drop any.
    const { server, bot } = await ownServer(test, `time = "midnight"\n${FLAT}`);
    await server.commands(
      'give Alex netherite_sword',
      'effect give Alex resistance infinite 4',
      'effect give Alex strength infinite 9',
    );
    await bot.equip(await bot.item('netherite_sword'), 'hand');
    for (let zombies = 0; bot.count('rotten_flesh') === 0; zombies++) {
      assert.ok(zombies < 10);
      await server.command('summon zombie 8 64 10');
      const zombie = await bot.sees('zombie');
      await bot.waitForTicks(13);
      bot.attack(zombie);
      await until('its end', () => !zombie.isValid);
      await server.command('tp @e[type=!player] Alex').catch(() => {});
      await bot.waitForTicks(5);
    }
    await until('experience', () => bot.experience.progress > 0 || bot.experience.level > 0);
  });

  it('digs in the time that it takes, places, and crafts by hand and at a table', async (test) => {
    const { server, bot } = await ownServer(test);
    const ground = new Vec3(10, 63, 8);
    await bot.dig(bot.blockAt(ground));
    await bot.sees('item');
    await server.command('tp @e[type=item] Alex');
    await bot.item('dirt');

    await server.command('give Alex oak_log 3');
    await bot.item('oak_log');
    const craft = (name, times, table) =>
      bot.craft(bot.recipesFor(bot.registry.itemsByName[name].id, null, 1, table)[0], times, table);
    await craft('oak_planks', 3);
    await craft('crafting_table', 1);
    await bot.equip(await bot.item('crafting_table'), 'hand');
    await bot.placeBlock(bot.blockAt(new Vec3(8, 63, 10)), new Vec3(0, 1, 0));
    await craft('chest', 1, bot.blockAt(new Vec3(8, 64, 10)));
    await bot.waitForTicks(5);
    assert.deepEqual(
      bot.inventory
        .items()
        .map((item) => `${item.count} ${item.name}`)
        .sort(),
      ['1 chest', '1 dirt'],
    );
    assert.equal(bot.blockAt(ground).name, 'air');
  });

  it('gets hungry, and eats', async (test) => {
    const { server, bot } = await ownServer(test);
    await server.commands('effect give Alex hunger 2 255', 'give Alex bread 2');
    await until('hunger', () => bot.food < 15);
    await server.command('effect clear Alex');
    await bot.equip(await bot.item('bread'), 'hand');
    await bot.waitForTicks(10);
    const before = bot.food;
    await bot.consume();
    await until('the meal', () => bot.food === before + 5 && bot.count('bread') === 1);
  });

  it('keeps an ender chest, an inventory and a place across a restart', async (test) => {
    const options = ['--save', joinPath(scratch(test), 'world.mobtick')];
    const chest = new Vec3(10, 64, 8);
    const scenario = `${FLAT}[[spawn]]\ntype = "cow"\npos = [4.5, 64, 4.5]\nai = false\n`;
    const first = await ownServer(test, scenario, options);
    await first.server.commands('fill 10 64 8 10 64 8 ender_chest', 'give Alex diamond 5', 'tp Alex 9 64 9');
    const diamond = await first.bot.item('diamond');
    await lands(first.bot);
    const screen = await first.bot.openContainer(first.bot.blockAt(chest));
    await screen.deposit(diamond.type, null, 3);
    await first.bot.waitForTicks(3);
    first.server.process.kill('SIGTERM');
    assert.equal(await first.server.ended, 0);

    const { server, bot } = await ownServer(test, scenario, options);
    assert.deepEqual(bot.entity.position, new Vec3(9.5, 64, 9.5));
    assert.equal(bot.count('diamond'), 2);
    const again = await bot.openContainer(bot.blockAt(chest));
    assert.equal(again.containerCount(diamond.type), 3);
    assert.equal(await server.command('kill @e[type=cow]'), 'Killed cow');
  });

  it('dies of a fall, and respawns', async (test) => {
    const { server, bot } = await ownServer(test);
    await server.command('give Alex stick');
    await bot.item('stick');
    const died = once(bot, 'death');
    await server.command('tp Alex 30 95 30');
    await died;
    await once(bot, 'spawn');
    await lands(bot);
    await bot.hears(/Alex died \(fall\)/);
    assert.equal(bot.health, 20);
    assert.equal(bot.count('stick'), 0);
    assert.deepEqual(bot.entity.position, new Vec3(8.5, 64, 8.5));
  });

  it('shrinks into a block, and grows out of it', async (test) => {
    const { server, bot } = await ownServer(test, FLAT, ['--op', 'alex']);
    await server.commands('fill 8 63 8 8 63 8 gold_block', 'give Alex stick');
    const change = async (command, level) => {
      const respawned = once(bot, 'respawn');
      bot.chat(command);
      await respawned;
      await bot.hears(new RegExp(`level ${level},`));
      await lands(bot);
    };
    const underfoot = (x) => bot.blockAt(bot.entity.position.offset(x, -1, 0)).name;
    await change('/shrink', 7);
    assert.deepEqual([underfoot(-7), underfoot(7)], ['gold_block', 'gold_block']);
    assert.equal(bot.count('stick'), 1);
    await change('/grow', 6);
    assert.deepEqual([underfoot(0), underfoot(1)], ['gold_block', 'grass_block']);
    assert.deepEqual(bot.entity.position, new Vec3(8.5, 64, 8.5));
  });

  it('shoots a bow', async (test) => {
    const { server, bot } = await ownServer(
      test,
      `${FLAT}[[spawn]]\ntype = "cow"\npos = [8.5, 64, 14.5]\nai = false\n`,
    );
    await server.commands('give Alex bow', 'give Alex arrow 2');
    await bot.equip(await bot.item('bow'), 'hand');
    const cow = await bot.sees('cow');
    await bot.lookAt(cow.position.offset(0, 1, 0), true);
    bot.activateItem();
    await bot.waitForTicks(25);
    const hurt = once(bot, 'entityHurt');
    bot.deactivateItem();
    assert.equal((await hurt)[0], cow);
    assert.equal(bot.count('arrow'), 1);
  });
});
