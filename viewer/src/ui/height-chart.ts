// Height against tick for named items, with a dot on each tick on which they would move even at rest.
import { type Colour, css, dyeColour, fromHsl } from '../colours';
import { type Height, heightsOf, type Lead } from '../data/leads';
import type { Recording } from '../data/recording';
import type { State } from '../state';
import { byId, element, svg, swatch } from './dom';
import { Plot, type Range } from './plot';

/** The ticks shown at once. The chart turns a page when the playhead leaves them. */
const PAGE = 120;
const HUES = [172, 42, 350, 212, 278, 96, 20, 312, 192, 62];

interface Series {
  lead: Lead;
  colour: Colour;
  heights: Height[];
}

export class HeightChart {
  private readonly plot: Plot;
  private drawn = '';

  constructor(
    private readonly recording: Recording,
    private readonly leads: Lead[],
    private readonly state: State,
  ) {
    this.plot = new Plot('heights', state.playhead, () => {
      this.drawn = '';
      this.show();
    });
    byId('heights-card').hidden = leads.length === 0;
  }

  show(): void {
    const { playhead, selected } = this.state;
    const page = Math.floor((playhead.tick - playhead.firstTick) / PAGE);
    const wanted = `${page} ${selected}`;
    if (this.drawn !== wanted) {
      const last = Math.min(playhead.firstTick + (page + 1) * PAGE, playhead.lastTick);
      this.draw([Math.max(last - PAGE, playhead.firstTick), last]);
    }
    this.drawn = wanted;
    this.plot.point(playhead.time);
  }

  /** The selected one, then items of different names, then other items. With no items, the other leads. */
  private choose([from, to]: Range): Lead[] {
    const present = this.leads.filter((lead) => lead.firstTick <= to && lead.lastTick >= from);
    const items = present.filter((lead) => lead.look.type === 'item');
    const candidates = items.length > 0 ? items : present;
    const names = new Set<string>();
    const ranked = new Set([
      ...present.filter((lead) => lead.id === this.state.selected),
      ...candidates.filter(({ name }) => !names.has(name) && names.add(name)),
      ...candidates,
    ]);
    return [...ranked].slice(0, HUES.length).sort((one, other) => one.id - other.id);
  }

  private draw(ticks: Range): void {
    const chosen = this.choose(ticks);
    const names = [...new Set(chosen.map(({ name }) => name))];
    const colourOf = (name: string) => dyeColour(name) ?? fromHsl(HUES[names.indexOf(name)], 80, 64);
    const all = heightsOf(this.recording, chosen, ...ticks).map((heights, index) => ({
      lead: chosen[index],
      colour: colourOf(chosen[index].name),
      heights: heights.filter(({ tick }) => tick >= ticks[0]),
    }));
    const levels = all.flatMap(({ heights }) => heights.map(({ y }) => y));
    const [low, high] = levels.length > 0 ? [Math.min(...levels), Math.max(...levels)] : [0, 1];
    const margin = Math.max((high - low) * 0.08, high === low ? 0.5 : 0.01);
    this.plot.draw(ticks, [low - margin, high + margin], () => [
      ...all.flatMap((series) => this.linesOf(series)),
      ...all.flatMap((series) => this.dotsOf(series)),
    ]);
    byId('heights-hint').hidden = !chosen.some(({ look }) => look.type === 'item');
    byId('heights-key').replaceChildren(
      ...names.map((name) => element('span', '', swatch(colourOf(name)), name)),
    );
  }

  /** Heights in different spaces cannot be compared, so they are not joined. */
  private linesOf(series: Series): SVGElement[] {
    const stretches: Height[][] = [];
    series.heights.forEach((height, index) => {
      if (height.space !== series.heights[index - 1]?.space) stretches.push([]);
      stretches.at(-1)!.push(height);
    });
    return stretches.map((heights) => this.lineOf({ ...series, heights }));
  }

  private lineOf({ lead, colour, heights }: Series): SVGElement {
    const points = this.plot.points(heights.map(({ tick, y }) => [tick, y]));
    const style = lead.id === this.state.selected ? 'series chosen' : 'series';
    return svg(
      'polyline',
      { class: style, stroke: css(colour), points },
      svg('title', {}, `${lead.name} #${lead.id}`),
    );
  }

  private dotsOf({ lead, colour, heights }: Series): SVGElement[] {
    const moving = lead.look.type === 'item' ? heights.filter(({ phase }) => phase === 0) : [];
    return moving.map(({ tick, y }) => {
      const tip = svg('title', {}, `${lead.name}: tick ${tick}, y ${y}`);
      return svg('circle', { cx: this.plot.x(tick), cy: this.plot.y(y), r: 3.6, fill: css(colour) }, tip);
    });
  }
}
