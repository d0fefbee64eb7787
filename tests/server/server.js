// Starts `mobtick serve` on a free port of loopback, and works its console.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const FLAT = '[world]\ngenerate = "flat"\n';
const PATIENCE_MS = 30_000;

/** Polls until `check` gives something truthy, and returns that. */
export async function until(what, check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
    const found = check();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A folder that goes when the test ends. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), 'mobtick-'));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export class Server {
  log = [];

  /** `scenario` is the text of one, or null. */
  constructor(test, scenario, options = [], program = process.env.MOBTICK) {
    const files = scenario === null ? [] : [join(scratch(test), 'scenario.toml')];
    if (scenario !== null) writeFileSync(files[0], scenario);
    this.process = spawn(program, ['serve', ...files, '--port', '0', ...options]);
    this.process.stdin.on('error', () => {});
    this.ended = once(this.process, 'close').then(([status]) => status);
    createInterface({ input: this.process.stderr }).on('line', (line) => this.log.push(line));
    test.after(() => this.process.kill('SIGKILL'));
  }

  static async start(test, scenario = FLAT, options = ['--view-distance', '3'], program = undefined) {
    const server = new Server(test, scenario, options, program);
    server.port = Number((await server.logged(/event=listening .*port=(\d+)/))[1]);
    return server;
  }

  /** The first match from that line of the log on. */
  logged(pattern, from = 0) {
    return until(pattern, () => {
      const match = this.log
        .slice(from)
        .map((line) => line.match(pattern))
        .find(Boolean);
      if (!match && this.process.stderr.closed) throw new Error(`the server ended:\n${this.log.join('\n')}`);
      return match;
    });
  }

  /** Returns the first line of the answer, and throws if the command was refused. */
  async command(line) {
    const from = this.log.length;
    this.process.stdin.write(`${line}\n`);
    const [, outcome, text] = await this.logged(/event=(answer|refused) text="(.*)"/, from);
    if (outcome === 'refused') throw new Error(text);
    return text;
  }

  async commands(...lines) {
    for (const line of lines) await this.command(line);
  }
}
