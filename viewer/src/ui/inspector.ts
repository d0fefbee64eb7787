// The panel about the selected entity.
import { entityColour, TIERS } from '../colours';
import type { Cast, Entity } from '../data/cast';
import type { Point } from '../data/format';
import type { MemoryValue, Mind } from '../data/minds';
import { HOME } from '../data/track';
import type { Tree } from '../data/tree';
import type { State } from '../state';
import { byId, element, grouped, rounded, swatch } from './dom';

type Fact = [label: string, value: string | undefined];

const plain = (name: string) => name.replace(/^minecraft:/, '');
const coordinates = (point: Point, decimals: number) =>
  point.map((part) => rounded(part, decimals)).join(', ');
const note = (text: string) => element('p', 'note', text);

function factList(facts: Fact[]): HTMLElement {
  const rows = facts.flatMap(([label, value]) =>
    value === undefined ? [] : [element('dt', '', label), element('dd', '', value)],
  );
  return element('dl', '', ...rows);
}

function figures({ id, tickCount, phase }: Entity): HTMLElement {
  const tiles = Object.entries({ Id: id, 'Tick count': tickCount, Phase: phase }).map(([label, value]) =>
    element('div', '', element('dt', '', label), element('dd', '', String(value))),
  );
  tiles[2].title = '(tick count + id) mod 4';
  tiles[2].classList.toggle('moving', phase === 0);
  return element('dl', 'figures', ...tiles);
}

export class Inspector {
  private drawn = '';

  constructor(
    private readonly cast: Cast,
    private readonly tree: Tree | undefined,
    private readonly state: State,
  ) {}

  show(entity: Entity | undefined, mind: Mind | undefined): void {
    const { selected, playhead } = this.state;
    const wanted = `${selected} ${playhead.tick}`;
    if (wanted === this.drawn) return;
    this.drawn = wanted;

    byId('help').hidden = selected !== undefined;
    const parts = [];
    if (entity) parts.push(...this.describeBody(entity));
    else if (selected !== undefined) parts.push(note(`Entity ${selected} is not here on this tick.`));
    if (mind) parts.push(...this.describeMind(mind));
    else if (entity?.tier !== undefined) parts.push(note('No mind has been noted for it by this tick.'));
    byId('inspector').replaceChildren(...parts);
  }

  private staleness(what: string, tick: number): HTMLElement[] {
    return tick === this.state.playhead.tick ? [] : [note(`${what} as of tick ${tick}.`)];
  }

  private describeBody(entity: Entity): HTMLElement[] {
    const { name, look, count, health, tier } = entity;
    return [
      element('h2', '', swatch(entityColour(look)), name || look.type),
      figures(entity),
      factList([
        ['Type', look.type],
        [
          count > 0 ? 'Stack' : 'Block',
          count > 0 ? `${count} × ${look.material}` : look.material || undefined,
        ],
        ['Health', health?.toString()],
        ...this.whereabouts(entity),
        ['On ground', entity.onGround ? 'yes' : 'no'],
        ['Crowd tier', tier === undefined ? undefined : TIERS[tier].name],
      ]),
      ...this.staleness('Body', entity.recordedAt),
    ];
  }

  /** As in a trace: away from an ordinary world's level, a position is inside the chunk of a path. */
  private whereabouts({ space, recordedPos, isLead }: Entity): Fact[] {
    const { tree } = this;
    const decimals = isLead ? 4 : 2;
    if (!tree || (tree.isOrdinary && space === HOME))
      return [['Position', coordinates(recordedPos, decimals)]];
    const place = tree.locate(space, recordedPos);
    if (!place) return [['Path', 'not recorded']];
    return [
      ['Level', grouped(tree.paths.level(place.chunk))],
      ['Path', tree.paths.spell(place.chunk)],
      ['Position', coordinates(place.inside, decimals)],
    ];
  }

  private describeMind({ tick, kind, behaviours, memory, route }: Mind): HTMLElement[] {
    const chips = behaviours.map((name) => element('li', '', plain(name)));
    const goal = route.at(-1);
    return [
      element('h3', '', 'Behaviours', element('span', '', plain(kind))),
      chips.length > 0 ? element('ul', 'chips', ...chips) : note('None running.'),
      element('h3', '', 'Route'),
      goal
        ? factList([
            ['Places left', String(route.length)],
            ['Ends at', coordinates(goal, 2)],
          ])
        : note('None.'),
      element('h3', '', 'Memory'),
      memory.length > 0
        ? factList(memory.map(([key, value]) => [plain(key), this.spell(value)]))
        : note('Empty.'),
      ...this.staleness('Mind', tick),
    ];
  }

  private spell(value: MemoryValue): string {
    if (typeof value === 'boolean') return String(value);
    if (typeof value === 'number') return rounded(value, 4);
    if ('point' in value) return coordinates(value.point, 2);
    if (value.entity === null) return 'gone';
    const other = this.cast.find(value.entity);
    return `${other ? other.name || other.look.type : 'entity'} #${value.entity}`;
  }
}
