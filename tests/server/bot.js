import { once } from 'node:events';

import mineflayer from 'mineflayer';

import { capture } from './capture.js';
import { until } from './server.js';

/** A mineflayer bot that stands in its chunk. `heard` has all chat that it has been sent. */
export async function join(test, server, username) {
  const bot = mineflayer.createBot({
    host: '127.0.0.1',
    port: server.port,
    username,
    version: '26.1',
    auth: 'offline',
  });
  test.after(() => bot._client.socket.destroy());
  bot._client.on('raw', (packet, { state }) => capture(state, packet));
  bot.heard = [];
  bot.on('messagestr', (line) => bot.heard.push(line));
  bot.hears = (pattern) => until(pattern, () => bot.heard.find((line) => pattern.test(line)));
  bot.count = (name) => bot.inventory.count(bot.registry.itemsByName[name].id);
  bot.item = (name) => until(name, () => bot.inventory.items().find((item) => item.name === name));
  bot.sees = (name) => until(name, () => bot.nearestEntity((entity) => entity.name === name));
  await once(bot, 'spawn');
  await lands(bot);
  return bot;
}

export async function lands(bot) {
  await until('the ground', () => bot.blockAt(bot.entity.position) && bot.entity.onGround);
  await bot.waitForTicks(3);
}
