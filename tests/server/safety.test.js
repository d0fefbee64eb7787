// Bad connections to the whole server. tests/net has each limit in detail.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';

import { join } from './bot.js';
import { FLAT, Server, scratch, until } from './server.js';
import { WireClient } from './wire_client.js';

function plays(client) {
  return until('a client to play', () => client.state === 'play');
}

function isDropped(socket) {
  return until('a connection to end', () => socket.destroyed);
}

function sendRaw(server, bytes) {
  const socket = connect({ host: '127.0.0.1', port: server.port });
  socket.on('error', () => {}).resume();
  socket.write(Buffer.from(bytes));
  return socket;
}

/** Answers as a Velocity proxy with that secret would. */
function forwarded(server, name, secret) {
  const text = (value) => Buffer.from([value.length, ...Buffer.from(value)]);
  const [version, uuid, noProperties] = [Buffer.from([1]), Buffer.alloc(16, name), Buffer.from([0])];
  const profile = Buffer.concat([version, text('127.0.0.1'), uuid, text(name), noProperties]);
  const data = Buffer.concat([createHmac('sha256', secret).update(profile).digest(), profile]);
  const client = new WireClient(server.port, name);
  return client.on('packet', (state, packet, { messageId }) => {
    if (packet === 'login_plugin_request') client.send('login_plugin_response', { messageId, data });
  });
}

describe('a player plays on', { concurrency: 2 }, () => {
  it('while malformed, oversized, flooding and stalled connections are dropped', async (test) => {
    const server = await Server.start(test);
    const bot = await join(test, server, 'Alex');
    const stalled = sendRaw(server, [10, 0]);
    const oversized = sendRaw(server, [0xff, 0xff, 0x7f]);
    const [malformed, flooding] = ['Mal', 'Flood'].map((name) => new WireClient(server.port, name));
    await Promise.all([malformed, flooding].map(plays));
    malformed.socket.write(Buffer.from([3, 0, 0xff, 0x7f]));
    for (let sent = 0; sent < 20_000; sent++) flooding.send('arm_animation', { hand: 0 });
    await server.logged(/event=left player="Mal" cause="?malformed/);
    await server.logged(/event=left player="Flood" cause="?flood/);
    await Promise.all([stalled, oversized, malformed.socket, flooding.socket].map(isDropped));

    bot.chat('/list');
    assert.doesNotMatch(await bot.hears(/: Alex/), /Mal|Flood/);
  });

  it('while a wrongly signed login is refused', async (test) => {
    const secret = joinPath(scratch(test), 'forwarding.secret');
    writeFileSync(secret, '\ufeffopen sesame\r\n');
    const server = await Server.start(test, FLAT, ['--view-distance', '2', '--velocity', secret]);
    const honest = forwarded(server, 'Alex', 'open sesame');
    test.after(() => honest.socket.destroy());
    await plays(honest);
    const forger = forwarded(server, 'Sam', 'open');
    await server.logged(/event=turned_away player="Sam" .*cause="?unverified/);
    await isDropped(forger.socket);
    assert.equal(forger.state, 'login');

    const heard = [];
    honest.on('packet', (state, packet, fields) => packet === 'system_chat' && heard.push(fields));
    server.process.stdin.write('say still here\n');
    await until('chat', () => JSON.stringify(heard).includes('still here'));
  });
});

it('saves though idle connections would take all its descriptors', async (test) => {
  const folder = scratch(test);
  const limited = joinPath(folder, 'limited');
  writeFileSync(limited, `#!/bin/sh\nulimit -n 200\nexec "$MOBTICK" "$@"\n`, { mode: 0o755 });
  const server = await Server.start(test, FLAT, ['--save', joinPath(folder, 'world.mobtick')], limited);
  for (let count = 0; count < 250; count++) sendRaw(server, []);
  await server.logged(/event=out_of_descriptors/);
  server.process.kill('SIGTERM');
  assert.equal(await server.ended, 0);
  await server.logged(/event=saved/);
});
