// Runs the real program on a scenario, and opens the page that it writes.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export interface TraceLine {
  tick: number;
  id: number;
  name?: string;
  event?: string;
  pos: number[];
  health?: number;
  mind?: { behaviours: string[]; memory: Record<string, unknown>; route: number[][]; tier: string };
}

export type Hue = 'red' | 'green' | 'blue' | 'yellow';

export class Replay {
  readonly file = base.info().outputPath('page.html');
  private readonly traceFile = base.info().outputPath('trace.jsonl');

  constructor(private readonly page: Page) {}

  record(scenario: string, ...options: string[]): void {
    const source = base.info().outputPath('scene.toml');
    writeFileSync(source, scenario);
    const outputs = ['--replay', this.file, '--trace', this.traceFile];
    execFileSync(process.env.MOBTICK_PROGRAM!, ['run', source, ...outputs, ...options]);
  }

  async open(scenario: string, ...options: string[]): Promise<void> {
    this.record(scenario, ...options);
    await this.page.goto(pathToFileURL(this.file).href);
    await expect(this.page.locator('#status')).toBeHidden();
  }

  /** The trace's lines about entities. */
  trace(): TraceLine[] {
    const lines = readFileSync(this.traceFile, 'utf8').trim().split('\n');
    return lines.map((line) => JSON.parse(line) as TraceLine).filter((line) => !line.event);
  }

  async seek(tick: number): Promise<void> {
    await this.page.locator('#scrubber').fill(String(tick));
    await expect(this.page.locator('#tick')).toHaveText(String(tick));
  }

  /** A value in the inspector. */
  fact(label: string): Locator {
    return this.page.locator(`#inspector dt:text-is("${label}") + dd`);
  }

  /** How many pixels of the view have a strong hue, and their middle. */
  async pixels(hue: Hue): Promise<{ count: number; x: number; y: number }> {
    return this.page.locator('#view').evaluate(async (view: HTMLCanvasElement, wanted) => {
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(view.width, view.height).getContext('2d')!;
      copy.drawImage(view, 0, 0);
      const { data } = copy.getImageData(0, 0, view.width, view.height);
      const sum = { count: 0, x: 0, y: 0 };
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        const [red, green, blue] = [data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]];
        const lead = {
          red: red - Math.max(green, blue),
          green: 2 * (green - Math.max(red, blue)),
          blue: blue - red,
          yellow: Math.min(red, green) - blue,
        };
        if (lead[wanted] < 60) continue;
        sum.count++;
        sum.x += pixel % view.width;
        sum.y += Math.floor(pixel / view.width);
      }
      return { count: sum.count, x: sum.x / sum.count, y: sum.y / sum.count };
    }, hue);
  }

  /** Clicks the middle of what has that hue. */
  async click(hue: Hue): Promise<void> {
    const { x, y } = await this.pixels(hue);
    await this.page.locator('#view').click({ position: { x, y } });
  }
}

/** Every test also fails on an error in the page, or on a request for anything but the page. */
export const test = base.extend<{ replay: Replay }>({
  replay: async ({ page }, use) => {
    const replay = new Replay(page);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => request.url() !== pathToFileURL(replay.file).href && faults.push(request.url()),
    );
    await use(replay);
    expect(faults).toEqual([]);
  },
});
