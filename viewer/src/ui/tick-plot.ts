import type { TickTimes } from '../data/format';
import type { Playhead } from '../playhead';
import { byId, setText, svg } from './dom';
import { Plot, type Range } from './plot';

function milliseconds(time: number): string {
  return `${Number(time.toPrecision(3))} ms`;
}

/** How long each tick took. Where a point stands for several, a fainter line has their slowest. */
export class TickPlot {
  private readonly plot: Plot;

  constructor(
    private readonly times: TickTimes,
    private readonly playhead: Playhead,
  ) {
    this.plot = new Plot('times', playhead, () => this.draw());
    byId('times-card').hidden = times.mean.length === 0;
  }

  show(): void {
    const { span, mean } = this.times;
    const now = milliseconds(mean[Math.floor((this.playhead.tick - this.playhead.firstTick) / span)] ?? 0);
    setText(byId('times-key'), span === 1 ? now : `${now}, mean of ${span} ticks`);
    this.plot.point(this.playhead.time);
  }

  private draw(): void {
    const { span, mean, most } = this.times;
    const { firstTick, lastTick } = this.playhead;
    const line = (times: number[]) => times.map((time, index): Range => [firstTick + index * span, time]);
    const last = firstTick + (mean.length - 1) * span;
    this.plot.draw([firstTick, lastTick], [0, Math.max(...most, 1e-3) * 1.05], () => [
      svg('polygon', { class: 'area', points: this.plot.points([[firstTick, 0], ...line(mean), [last, 0]]) }),
      svg('polyline', { class: 'slowest', points: this.plot.points(line(most)) }),
      svg('polyline', { class: 'mean', points: this.plot.points(line(mean)) }),
    ]);
    this.show();
  }
}
