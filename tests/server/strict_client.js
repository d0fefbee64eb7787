// Holds a server to the rules that the real client has and bots lack.
import assert from 'node:assert/strict';

import minecraftData from 'minecraft-data';

import { until } from './server.js';
import { StrictChunk, readLight } from './strict_chunks.js';
import { VERSION, WireClient } from './wire_client.js';

const data = minecraftData(VERSION);

/** What the game has for each field that the server may send, by its name in the list of an entity's. */
const METADATA_TYPES = {
  byte: [
    'shared_flags',
    'living_entity_flags',
    'mob_flags',
    'flags',
    'player_mode_customisation',
    'client_flags',
  ],
  int: ['air_supply', 'ticks_frozen', 'size', 'swell_dir', 'fuse', 'value', 'effect_color'],
  float: ['health', 'player_absorption'],
  boolean: ['no_gravity', 'baby', 'is_powered', 'is_ignited', 'in_ground', 'effect_ambience'],
  item_stack: ['item', 'item_stack', 'fireworks_item'],
  pose: ['pose'],
  particles: ['effect_particles'],
  optional_block_pos: ['sleeping_pos'],
  block_pos: ['start_pos'],
  block_state: ['block_state'],
  humanoid_arm: ['player_main_hand'],
};

function* stringsIn(value) {
  if (typeof value === 'string') yield value;
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) yield* stringsIn(part);
}

export class StrictClient {
  names = [];
  registries = new Map();
  listed = new Set();
  chunks = new Map();
  entities = new Map();
  last = {};
  faults = [];

  constructor(test, server, username) {
    this.wire = new WireClient(server.port, username);
    test.after(() => this.wire.socket.destroy());
    this.wire.on('packet', (state, name, fields) => {
      try {
        if (state === 'play') assert.ok(name === 'login' || this.last.login, `${name} came before login`);
        this[name]?.(fields);
      } catch (fault) {
        this.faults.push(new Error(`${name}: ${fault.message}`));
      }
      this.names.push(name);
      this.last[name] = fields;
    });
  }

  until(what, check) {
    return until(what, () => {
      if (this.faults.length > 0) throw this.faults[0];
      return check();
    });
  }

  chunkAt(x, z) {
    return this.chunks.get(`${x >> 4},${z >> 4}`);
  }

  // One for each packet that has a rule.

  registry_data({ id, entries }) {
    assert.ok(this.last.select_known_packs && this.last.feature_flags && this.last.custom_payload);
    assert.ok(entries.every((entry) => entry.value));
    this.registries.set(id, entries);
  }

  tags({ tags }) {
    const known = new Set(tags.flatMap((registry) => registry.tags.map((tag) => `#${tag.tagName}`)));
    this.referred = new Set(
      stringsIn([...this.registries.values()]).filter((text) => text.startsWith('#minecraft:')),
    );
    for (const tag of this.referred) assert.ok(known.has(tag), `no tag ${tag}`);
    for (const { tagType, tags: own } of tags) {
      const size = this.registries.get(tagType)?.length ?? Infinity;
      assert.ok(own.every((tag) => tag.entries.every((id) => id < size)));
    }
  }

  finish_configuration() {
    assert.equal(this.registries.size, 28);
    assert.ok(this.last.tags);
  }

  login({ entityId, worldState }) {
    this.world = worldState.name;
    this.self = entityId;
    this.startWorld();
  }

  respawn({ worldState }) {
    assert.ok(this.last.login.worldNames.includes(worldState.name));
    if (this.world !== worldState.name) this.startWorld();
    this.world = worldState.name;
    this.loading = true;
  }

  startWorld() {
    this.chunks.clear();
    this.entities = new Map([[this.self, { type: data.entitiesByName.player }]]);
    this.loading = true;
  }

  game_state_change({ reason }) {
    if (reason === 'level_chunks_load_start') this.loading = false;
  }

  chunk_batch_start() {
    this.batch = 0;
  }

  chunk_batch_finished({ batchSize }) {
    assert.equal(batchSize, this.batch);
  }

  map_chunk(packet) {
    const centre = this.last.update_view_position;
    assert.ok(!this.loading, 'it came before game event 13');
    assert.ok(
      Math.max(Math.abs(packet.x - centre.chunkX), Math.abs(packet.z - centre.chunkZ)) <=
        this.last.login.viewDistance + 3,
    );
    this.chunks.set(`${packet.x},${packet.z}`, new StrictChunk(packet));
    this.batch++;
  }

  update_light(packet) {
    const chunk = this.chunks.get(`${packet.chunkX},${packet.chunkZ}`);
    const merged = (old, fresh) => fresh.map((array, index) => array ?? old[index]);
    chunk.sky = merged(chunk.sky, readLight(packet.skyLightMask, packet.emptySkyLightMask, packet.skyLight));
    chunk.glow = merged(
      chunk.glow,
      readLight(packet.blockLightMask, packet.emptyBlockLightMask, packet.blockLight),
    );
  }

  unload_chunk({ chunkX, chunkZ }) {
    assert.ok(this.chunks.delete(`${chunkX},${chunkZ}`));
  }

  player_info({ data: entries }) {
    for (const entry of entries) this.listed.add(entry.uuid);
  }

  spawn_entity({ entityId, objectUUID, type, x, y, z }) {
    assert.ok(!this.entities.has(entityId));
    assert.ok(
      data.entities[type].name !== 'player' || this.listed.has(objectUUID),
      'a player is not in the list',
    );
    this.entities.set(entityId, { type: data.entities[type], pos: [x, y, z] });
  }

  entity_destroy({ entityIds }) {
    for (const id of entityIds) assert.ok(this.entities.delete(id));
  }

  rel_entity_move({ entityId, dX, dY, dZ }) {
    const entity = this.entities.get(entityId);
    entity.pos = [dX, dY, dZ].map((steps, axis) =>
      steps === 0 ? entity.pos[axis] : (Math.round(entity.pos[axis] * 4096) + steps) / 4096,
    );
  }

  entity_move_look(packet) {
    this.rel_entity_move(packet);
  }

  sync_entity_position({ entityId, x, y, z }) {
    this.entities.get(entityId).pos = [x, y, z];
  }

  entity_metadata({ entityId, metadata }) {
    const { name, metadataKeys } = this.entities.get(entityId).type;
    for (const { key, type } of metadata) {
      assert.ok(
        METADATA_TYPES[type]?.includes(metadataKeys[key]),
        `${type} for ${metadataKeys[key]} of ${name}`,
      );
    }
  }
}
