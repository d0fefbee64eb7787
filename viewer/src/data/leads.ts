// Questions about the named entities that span many ticks.
import type { Look } from './format';
import type { Recording } from './recording';
import { BORN, forEachFrame, LOOK, NAME, phaseOf, ROW_LENGTH, SPACE, Y } from './track';

/** A long run can go through any number of them. */
const MOST_LISTED = 2000;

export interface Lead {
  id: number;
  name: string;
  look: Look;
  firstTick: number;
  lastTick: number;
}

export interface Height {
  tick: number;
  y: number;
  space: number;
  phase: number;
}

/** In order of appearance. Past the most that are listed, only new names are added. */
export function listLeads(recording: Recording): Lead[] {
  const leads = new Map<number, Lead>();
  const names = new Set<string>();
  forEachFrame(recording.level.leads.track, 0, Infinity, ({ rows, end, tick }) => {
    for (let row = 0; row < end; row += ROW_LENGTH) {
      const id = rows[row];
      const name = recording.words[rows[row + NAME]];
      const known = leads.get(id);
      if (known) {
        known.lastTick = tick;
      } else if (leads.size < MOST_LISTED || !names.has(name)) {
        names.add(name);
        leads.set(id, { id, name, look: recording.looks[rows[row + LOOK]], firstTick: tick, lastTick: tick });
      }
    }
  });
  return [...leads.values()];
}

/** For each of `leads`, its heights from tick `from` to `to`. */
export function heightsOf(recording: Recording, leads: Lead[], from: number, to: number): Height[][] {
  const { track } = recording.level.leads;
  const heights = new Map(leads.map(({ id }) => [id, [] as Height[]]));
  forEachFrame(track, from, to, ({ rows, end, tick }) => {
    for (let row = 0; row < end; row += ROW_LENGTH) {
      const id = rows[row];
      heights.get(id)?.push({
        tick,
        y: rows[row + Y] / track.steps,
        space: rows[row + SPACE],
        phase: phaseOf(id, tick - rows[row + BORN]),
      });
    }
  });
  return [...heights.values()];
}
