// The server's benchmark: light clients among many thinking mobs, on loopback. docs/performance.md has the command.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

import { Server, until } from './server.js';
import { WireClient } from './wire_client.js';

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const { values } = parseArgs({ options: { clients: number(50), mobs: number(50_000), seconds: number(30) } });
const [clients, mobs, seconds] = [values.clients, values.mobs, values.seconds].map(Number);

/** Keep-alive, position, and the end of a batch of chunks. */
const MUST_ANSWER = new Set([0x2c, 0x48, 0x0b]);
const BLOCKS_PER_MOB = 8;
const side = Math.ceil(Math.sqrt(mobs * BLOCKS_PER_MOB));
const herd = (type) =>
  `[[spawn]]\ntype = "${type}"\nnumber = ${mobs / 4}\narea = { from = [0, 0], to = [${side - 1}, ${side - 1}] }\n`;
const scenario = `[world]\ngenerate = "hills"\nsize = ${side}\n${['cow', 'sheep', 'pig', 'chicken'].map(herd).join('')}`;

const endings = [];
const server = await Server.start({ after: (ending) => endings.push(ending) }, scenario, [
  '--metrics-port',
  '0',
  '--game-mode',
  'creative',
  '--max-players',
  String(clients),
]);
const metricsPort = (await server.logged(/event=metrics port=(\d+)/))[1];

async function metrics() {
  const lines = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).split('\n');
  return new Map(
    lines
      .filter((line) => line.startsWith('mobtick_'))
      .map((line) => [line.split(' ')[0].slice(8), Number(line.split(' ')[1])]),
  );
}

/** Each flies in a circle over its own part of the land. */
async function fly(index) {
  const client = new WireClient(server.port, `Flyer${index}`, MUST_ANSWER);
  let centre;
  let tick = 0;
  client.on('packet', (state, name, fields) => {
    if (name === 'position') [centre, tick] = [fields, 0];
  });
  await until('a client to join', () => centre);
  const across = Math.ceil(Math.sqrt(clients));
  const along = (place) => Math.floor(((place + 1) * side) / (across + 1));
  await server.command(`tp Flyer${index} ${along(index % across)} 112 ${along(Math.floor(index / across))}`);
  client.send('abilities', { flags: 2 });
  const timer = setInterval(() => {
    const angle = ++tick / 80;
    client.send('position', {
      x: centre.x + 20 * Math.sin(angle),
      y: centre.y,
      z: centre.z + 20 - 20 * Math.cos(angle),
      flags: { onGround: false },
    });
  }, 50);
  endings.push(
    () => clearInterval(timer),
    () => client.socket.destroy(),
  );
  return client;
}

const flyers = [];
for (let index = 0; index < clients; index++) flyers.push(await fly(index));
await sleep(10_000); // For their chunks.
const received = () => flyers.reduce((sum, client) => sum + client.socket.bytesRead, 0);
const [before, bytesBefore] = [await metrics(), received()];
await sleep(seconds * 1000);
const after = await metrics();

const gain = (name) => after.get(name) - before.get(name);
const buckets = [...after.keys()].filter((name) => name.startsWith('tick_seconds_bucket'));
const bound = (share) =>
  1000 *
  parseFloat(
    buckets
      .find((name) => gain(name) >= share * gain('tick_seconds_count'))
      .split('"')[1]
      .replace('Inf', 'Infinity'),
  );
console.log({
  connected: flyers.filter((client) => !client.socket.destroyed).length,
  entities: after.get('entities'),
  leastTracked: after.get('least_tracked'),
  ticksPerSecond: gain('ticks_total') / seconds,
  meanMs: (1000 * gain('tick_seconds_sum')) / gain('tick_seconds_count'),
  p99UnderMs: bound(0.99),
  kilobytesPerClientSecond: (received() - bytesBefore) / 1000 / clients / seconds,
});
for (const ending of endings.reverse()) ending();
