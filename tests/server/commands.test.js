// Operators' commands, and starting and stopping.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';

import { join } from './bot.js';
import { FLAT, Server, scratch, until } from './server.js';

describe('the server', { concurrency: 4 }, () => {
  it('obeys only those who are named as operators, and completes their lines', async (test) => {
    const server = await Server.start(test, FLAT, ['--view-distance', '2', '--op', 'Boss']);
    const [boss, guest] = [await join(test, server, 'Boss'), await join(test, server, 'Guest')];
    guest.chat('/gamemode creative');
    await guest.hears(/only an operator/);
    guest.chat('/list');
    await guest.hears(/2 connected: Boss, Guest/);
    assert.equal(guest.game.gameMode, 'survival');
    boss.chat('/gamemode creative guest');
    await until(
      'the new mode',
      () => guest.game.gameMode === 'creative' && boss.players.Guest.gamemode === 1,
    );

    const completions = async (line) => (await boss.tabComplete(line, true, false)).map((each) => each.match);
    assert.deepEqual(await completions('/give G'), ['Guest']);
    assert.deepEqual(await completions('/give Guest diamond_s'), [
      'diamond_shovel',
      'diamond_spear',
      'diamond_sword',
    ]);
    assert.deepEqual(await completions('/tick s'), ['sprint', 'step']);
  });

  it('answers its console, and names the cause of a mistake', async (test) => {
    const server = await Server.start(
      test,
      `${FLAT}[[spawn]]\ntype = "cow"\nname = "Daisy"\npos = [0, 64, 0]\n`,
    );
    assert.equal(await server.command('/SUMMON  minecraft:Sheep 30\r'), 'Summoned 30 sheep');
    assert.equal(await server.command('kill @e[type=sheep,limit=4]'), 'Killed 4 entities');
    assert.equal(await server.command('kill @e[type=sheep,distance=..50]'), 'Killed 26 entities');
    assert.match(await server.command('mind Daisy'), /^cow 1: health 10/);
    assert.equal(await server.command('gamerule keep_inventory true'), 'keep_inventory is true');
    assert.equal(await server.command('time set midnight'), 'The time is 18000');
    const mistakes = {
      'sumon cow': /did you mean 'summon'/,
      'summon cwo': /did you mean 'cow'/,
      'summon cow 0': /from 1 to 100000/,
      'summon cow 1e99 0 0': /position/,
      'give Daisy': /write \/give <targets> <item> \[count\]/,
      'give Daisy stick': /only for a player/,
      kill: /say who/,
      'kill @e[tpye=cow]': /but not 'tpye'/,
      'kill Nobody': /nothing matches/,
      'tick step': /freeze the game first/,
      save: /--save FILE/,
    };
    for (const [line, cause] of Object.entries(mistakes)) await assert.rejects(server.command(line), cause);
    await assert.rejects(server.command(`say ${'x'.repeat(69_628)}stop`), /at most 64 KiB/);
    await server.command('stop');
    assert.equal(await server.ended, 0);
  });

  it('freezes, steps and sprints, while players go on', async (test) => {
    const server = await Server.start(test);
    const bot = await join(test, server, 'Alex');
    const tickIn = (answer) => Number(answer.match(/Tick (\d+)/)[1]);
    const start = tickIn(await server.command('tick freeze'));
    await server.commands('tp Alex 20 64 8', 'give Alex stick');
    await bot.item('stick');
    await bot.waitForTicks(3);
    assert.equal(bot.entity.position.x, 20.5);
    await bot.look(Math.PI, 0, true);
    bot.setControlState('forward', true);
    bot.on('forcedMove', () => assert.fail('it was pulled back'));
    await until('a long walk', () => bot.entity.position.z > 40);
    bot.clearControlStates();
    const reaches = async (tick) => {
      while (tickIn(await server.command('tick query')) < tick);
      await bot.waitForTicks(4);
      assert.equal(await server.command('tick query'), `Tick ${tick}: frozen`);
    };
    await server.command('tick step 3');
    await reaches(start + 3);
    await server.command('tick sprint 20000');
    await reaches(start + 20003);
  });

  it('lets a player dig while it is frozen, and tells of an effect once', async (test) => {
    const server = await Server.start(test);
    const bot = await join(test, server, 'Alex');
    let told = 0;
    bot._client.on('entity_effect', () => (told += 1));
    await server.commands('tick freeze', 'effect give Alex luck');
    await until('the effect', () => told > 0);
    const ground = bot.entity.position.floored().offset(2, -1, 0);
    await bot.dig(bot.blockAt(ground));
    await until('the drop', () => bot.nearestEntity((entity) => entity.name === 'item'));
    assert.equal(told, 1);
  });

  it('goes on, and stops when told, while nothing reads its log', async (test) => {
    const server = await Server.start(test);
    const bot = await join(test, server, 'Alex');
    const flood = `say ${'x'.repeat(1000)}\n`.repeat(1200);
    server.process.stderr.pause();
    server.process.stdin.write(`${flood}give Alex stick\n`);
    await bot.item('stick');
    server.process.stderr.resume();
    await server.logged(/event=lines_left_out count=[1-9]/);

    server.process.stderr.pause();
    server.process.stdin.write(`${flood}give Alex stone\n`);
    await bot.item('stone');
    server.process.kill('SIGTERM');
    assert.deepEqual(await once(server.process, 'exit'), [0, null]);
    server.process.stderr.resume();
  });

  it('completes and recalls lines at a terminal', async (test) => {
    const command = 'exec "$MOBTICK" serve --port 0';
    const terminal = spawn('script', ['--quiet', '--flush', '--return', '--command', command, '/dev/null']);
    test.after(() => terminal.kill('SIGKILL'));
    let screen = '';
    terminal.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
    const type = (keys, pattern) => {
      screen = '';
      terminal.stdin.write(keys);
      return until(pattern, () => pattern.test(screen));
    };
    await type('', /event=listening/);
    await type('list\n', /Nobody is connected/);
    await type('summ\tPolar\t2\r', /Summoned 2 polar_bear/);
    await type('\x1b[A\r', /Summoned 2 polar_bear/);
    await type('tick s\t', /sprint {2}step/);
    await type('\x15say caf\u00e9\r', /line="say caf\\u00e9"/);
    terminal.stdin.write('sto\t\r');
    assert.deepEqual(await once(terminal, 'close'), [0, null]);
  });

  it('saves by itself and on SIGINT, and goes on when its console closes', async (test) => {
    const save = joinPath(scratch(test), 'world.mobtick');
    const server = await Server.start(test, null, ['--save', save, '--autosave', '1']);
    await server.command('summon pig 7');
    server.process.stdin.end();
    await server.logged(/event=saved/);
    server.process.kill('SIGINT');
    assert.equal(await server.ended, 0);
    assert.equal(
      await (await Server.start(test, null, ['--save', save])).command('kill @e[type=pig]'),
      'Killed 7 entities',
    );
  });

  it('will not start in a way that is unsafe', async (test) => {
    const refusal = async (scenario, options, cause) => {
      const server = new Server(test, scenario, options);
      assert.equal(await server.ended, 2);
      assert.match(server.log.join('\n'), cause);
    };
    const diary = joinPath(scratch(test), 'diary.txt');
    writeFileSync(diary, 'dear diary');
    await refusal(FLAT, ['--save', diary], /diary\.txt/);
    assert.equal(readFileSync(diary, 'utf8'), 'dear diary');
    await refusal(FLAT, ['--host', '0.0.0.0'], /online/i);
    await refusal('', [], /--spawn/);
    const save = joinPath(scratch(test), 'world.mobtick');
    await Server.start(test, FLAT, ['--save', save]);
    await refusal(FLAT, ['--save', save], /another server is using/);
  });

  it('lets in only those on its list, and its operators', async (test) => {
    const server = await Server.start(test, FLAT, [
      '--allow',
      'Alex',
      '--op',
      'Boss',
      '--view-distance',
      '2',
    ]);
    await join(test, server, 'Boss');
    await join(test, server, 'Alex');
    join(test, server, 'Stranger').catch(() => {});
    await server.logged(/Stranger/);
    assert.equal(await server.command('list'), '2 connected: Boss, Alex');
  });
});
