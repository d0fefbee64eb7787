import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import minecraftData from 'minecraft-data';

import { FLAT, Server } from './server.js';
import { StrictClient } from './strict_client.js';
import { VERSION } from './wire_client.js';

const NEAR = ['--view-distance', '2'];

async function arrive(test, server, name = 'Strict') {
  const client = new StrictClient(test, server, name);
  await client.until('chunks', () => client.chunks.size >= 21 && client.last.advancements);
  return client;
}

describe('a strict client', { concurrency: 2 }, () => {
  it('gets all registries and tags, and lit chunks with exact counts', async (test) => {
    const fill = (block, pos) => `[[fill]]\nblock = "${block}"\nfrom = [${pos}]\n`;
    const scenario = `[world]\ngenerate = "hills"\n${fill('glowstone', [15, 120, 3])}${fill('oak_slab[waterlogged=true]', [2, 120, 3])}${fill('chest', [4, 120, 3])}`;
    const server = await Server.start(test, scenario, NEAR);
    const client = await arrive(test, server);
    assert.equal(client.referred.size, 43);
    const beside = () => client.chunkAt(18, 3);
    assert.equal(beside().light(beside().glow, 18, 120, 3), 12);
    assert.equal(beside().light(beside().sky, 18, 20, 3), 0);
    assert.equal(client.chunkAt(4, 3).blockEntities.length, 1);
    await server.command('fill 15 120 3 15 120 3 air');
    await client.until('the light to go', () => beside().light(beside().glow, 18, 120, 3) === 0);
  });

  it('can read all that a busy game sends', async (test) => {
    const kit =
      'equipment = { main_hand = { item = "iron_axe", enchantments = { sharpness = 2 } }, head = "iron_helmet" }';
    const server = await Server.start(test, `${FLAT}[[spawn]]\ntype = "player"\npos = [4, 64, 4]\n${kit}\n`, [
      ...NEAR,
      '--op',
      'Strict',
    ]);
    const client = await arrive(test, server);
    await server.command('effect give Strict resistance infinite 4');
    const types = minecraftData(VERSION)
      .entitiesArray.map((type) => type.name)
      .filter((name) => name !== 'item');
    server.process.stdin.write(
      types.map((name, index) => `summon ${name} ${(index % 13) * 2} 65 ${12 + (index >> 3)}\n`).join(''),
    );
    await client.until(
      'every type',
      () => new Set(client.entities.values().map((each) => each.type)).size > 140,
    );
    await server.commands(
      'give Strict iron_ingot',
      'give Strict cooked_beef',
      'summon tnt 0 64 0',
      'fill 9 64 8 9 64 8 chest',
    );
    client.wire.send('block_place', {
      hand: 0,
      location: { x: 9, y: 64, z: 8 },
      direction: 1,
      cursorX: 0,
      cursorY: 0,
      cursorZ: 0,
      insideBlock: false,
      worldBorderHit: false,
      sequence: 7,
    });
    client.wire.send('tab_complete', { transactionId: 1, text: '/summon z' });
    await client.until(
      'the chest',
      () => client.last.open_window && client.last.acknowledge_player_digging?.sequenceId === 7,
    );
    await server.commands(
      'tick sprint 90',
      'kill @e[type=!player]',
      'gamemode creative Strict',
      'shrink Strict',
      'kill Strict',
    );
    await client.until('its death', () => client.last.death_combat_event);
    client.wire.send('client_command', { actionId: 'perform_respawn' });
    await client.until(
      'the world again',
      () => client.names.filter((name) => name === 'respawn').length === 2 && client.chunks.size >= 21,
    );
    const expected = [
      'explosion',
      'damage_event',
      'entity_equipment',
      'entity_update_attributes',
      'entity_effect',
      'tab_complete',
      'declare_commands',
      'sound_effect',
    ];
    assert.deepEqual(
      expected.filter((name) => !client.last[name]),
      [],
    );
  });

  it('has every mob where a newcomer is told that it is', async (test) => {
    const server = await Server.start(test, '[world]\ngenerate = "hills"\nsize = 32\n', [
      '--view-distance',
      '6',
    ]);
    const client = new StrictClient(test, server, 'Early');
    await server.commands('summon chicken 40', 'summon rabbit 10');
    await client.until(
      'many moves',
      () => client.names.filter((name) => /rel_entity_move|entity_move_look/.test(name)).length > 600,
    );
    await server.command('tick freeze');
    const late = new StrictClient(test, server, 'Late');
    await late.until('them all', () => late.entities.size >= 50);
    await client.until('the same', () => client.entities.size === late.entities.size);
    for (const [id, { pos }] of late.entities) {
      const own = client.entities.get(id).pos;
      if (pos && own) assert.ok(pos.every((part, axis) => Math.abs(part - own[axis]) <= 1 / 4096));
    }
  });

  it('hears that the game is frozen, and dies and respawns in it', async (test) => {
    const server = await Server.start(test, FLAT, NEAR);
    const client = await arrive(test, server);
    await server.commands('tick freeze', 'kill Strict');
    await client.until('the freeze', () => client.last.set_ticking_state.is_frozen);
    await client.until('its death', () => client.last.death_combat_event);
    client.wire.send('client_command', { actionId: 'perform_respawn' });
    await client.until('a new life', () => client.last.update_health.health === 20);
    const respawnedAt = client.names.length;
    await server.command('tick step 1000');
    await client.until('the steps', () => client.last.step_tick.tick_steps > 900);
    await server.command('tick freeze');
    await client.until('their end', () => client.last.step_tick.tick_steps === 0);
    await server.command('tick unfreeze');
    await client.until('the thaw', () => !client.last.set_ticking_state.is_frozen);
    assert.ok(!client.names.includes('death_combat_event', respawnedAt));
  });

  it('is put back when it moves too fast or through a wall', async (test) => {
    const server = await Server.start(
      test,
      `${FLAT}[[fill]]\nblock = "stone"\nfrom = [9, 64, 0]\nto = [9, 66, 16]\n`,
      NEAR,
    );
    const client = await arrive(test, server);
    for (const [x, z] of [
      [10.4, 8.5],
      [8.5, 200],
    ]) {
      const before = client.last.position.teleportId;
      client.wire.send('position', { x, y: 64, z, flags: { onGround: true } });
      await client.until('to be put back', () => client.last.position.teleportId > before);
      assert.deepEqual([client.last.position.x, client.last.position.z], [8.5, 8.5]);
    }
  });
});
