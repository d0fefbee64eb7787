// A client with no game in it. Unlike the library's own, it will not pass over a packet that it cannot read whole.
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { connect } from 'node:net';
import { inflateSync } from 'node:zlib';

import protocol from 'minecraft-protocol';

import { capture } from './capture.js';

export const VERSION = '26.1';

/** Reads the values of a buffer in turn. */
export class Cursor {
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get left() {
    return this.bytes.length - this.at;
  }

  take(count) {
    assert.ok(count <= this.left, 'bytes are missing');
    return this.bytes.subarray(this.at, (this.at += count));
  }

  varint() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.take(1)[0];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }
}

function varint(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];
}

/** It logs in, and answers what a real client must. It emits "packet" with the state, name and fields of each. */
export class WireClient extends EventEmitter {
  compressed = false;
  unread = Buffer.alloc(0);

  /** With `only`, a set of ids, it skips all other packets of play unread. */
  constructor(port, username, only = null) {
    super();
    this.only = only;
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true });
    this.socket.on('data', (bytes) => this.receive(bytes));
    this.socket.on('error', () => {});
    this.enter('handshaking');
    this.send('set_protocol', {
      protocolVersion: 775,
      serverHost: 'localhost',
      serverPort: port,
      nextState: 2,
    });
    this.enter('login');
    this.send('login_start', { username, playerUUID: '00000000-0000-0000-0000-000000000000' });
  }

  enter(state) {
    this.state = state;
    this.writer = protocol.createSerializer({ state, isServer: false, version: VERSION });
    this.reader = protocol.createDeserializer({ state, isServer: false, version: VERSION });
  }

  send(name, params = {}) {
    const packet = this.writer.createPacketBuffer({ name, params });
    const header = this.compressed ? [...varint(packet.length + 1), 0] : varint(packet.length);
    this.socket.write(Buffer.concat([Buffer.from(header), packet]));
  }

  receive(bytes) {
    const cursor = new Cursor(this.unread.length > 0 ? Buffer.concat([this.unread, bytes]) : bytes);
    let whole = 0;
    while (cursor.left >= 3 || (cursor.left > 0 && cursor.bytes[cursor.at] < 128)) {
      const length = cursor.varint();
      if (length > cursor.left) break;
      this.unframe(new Cursor(cursor.take(length)));
      whole = cursor.at;
    }
    this.unread = cursor.bytes.subarray(whole);
  }

  unframe(frame) {
    const size = this.compressed ? frame.varint() : 0;
    const skipping = this.state === 'play' && this.only;
    if (skipping && (size > 0 || !this.only.has(frame.bytes[frame.at]))) return;
    const packet = size > 0 ? inflateSync(frame.take(frame.left)) : frame.take(frame.left);
    assert.ok(
      size === 0 || (size === packet.length && size >= this.threshold),
      'a wrong size for a compressed packet',
    );
    capture(this.state, packet);
    const { data, metadata } = this.reader.parsePacketBuffer(packet);
    assert.equal(metadata.size, packet.length, `bytes are left over in ${data.name}`);
    this.emit('packet', this.state, data.name, data.params);
    this.answer(data.name, data.params);
  }

  answer(name, fields) {
    if (name === 'compress') [this.compressed, this.threshold] = [true, fields.threshold];
    if (name === 'select_known_packs') this.send(name, { packs: fields.packs.slice(0, 1) });
    if (name === 'keep_alive') this.send(name, fields);
    if (name === 'position') this.send('teleport_confirm', { teleportId: fields.teleportId });
    if (name === 'chunk_batch_finished') this.send('chunk_batch_received', { chunksPerTick: 64 });
    if (name === 'success') {
      this.send('login_acknowledged');
      this.enter('configuration');
    }
    if (name === 'finish_configuration') {
      this.send(name);
      this.enter('play');
    }
  }
}
