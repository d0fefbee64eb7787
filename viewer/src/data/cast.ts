// Every entity at one moment, which may lie between two frames.
import type { Look, Point } from './format';
import type { Mind } from './minds';
import { eachAxis, type Placing } from './paths';
import type { Recording } from './recording';
import { lastAtMost } from './search';
import {
  BORN,
  COUNT,
  Cursor,
  FLAGS,
  HEALTH,
  HEALTH_STEPS,
  ID,
  LIVING,
  LOOK,
  NAME,
  ON_GROUND,
  phaseOf,
  ROW_LENGTH,
  SPACE,
  TIER_SHIFT,
  X,
  Y,
  YAW,
  YAW_STEPS,
  Z,
} from './track';

/** Blocks a tick. Anything faster is taken for a teleport, and does not glide. */
const FASTEST_GLIDE = 12;

const UNMOVED: Placing = { corner: [0, 0, 0], scale: 1 };

type PlacingOf = (space: number) => Placing | undefined;

export interface Entity {
  id: number;
  name: string;
  look: Look;
  /** Where it is drawn. */
  pos: Point;
  /** How many times its own size it is drawn; 0 if it is not. */
  scale: number;
  /** What the other two positions count from. */
  space: number;
  ownPos: Point;
  /** The tick of the frame that the rest comes from. */
  recordedAt: number;
  recordedPos: Point;
  isLead: boolean;
  onGround: boolean;
  tickCount: number;
  phase: number;
  /** Of an item; otherwise 0. */
  count: number;
  health?: number;
  /** Of a mob: 0 for full, 1 for throttled and 2 for idle. */
  tier?: number;
}

export class Cast {
  /** As in a frame, but in blocks and radians. The leads come first. */
  readonly rows: Float64Array;
  /** For each row, as in Entity. */
  readonly scales: Float64Array;
  leadsEnd = 0;
  end = 0;
  private tick = 0;
  private placingOf: PlacingOf = () => UNMOVED;
  private readonly leads: Cursor;
  private readonly crowd: Cursor;

  constructor(private readonly recording: Recording) {
    const { leads, crowd } = recording.level;
    this.leads = new Cursor(leads.track);
    this.crowd = new Cursor(crowd.track);
    this.rows = new Float64Array((leads.track.largest + crowd.track.largest) * ROW_LENGTH);
    this.scales = new Float64Array(this.rows.length / ROW_LENGTH);
  }

  get size(): number {
    return this.end / ROW_LENGTH;
  }

  moveTo(time: number): void {
    this.tick = Math.floor(time);
    this.leadsEnd = this.end = 0;
    this.append(this.leads, time);
    this.leadsEnd = this.end;
    this.append(this.crowd, time);
    this.scales.fill(1);
    this.placingOf = () => UNMOVED;
  }

  /**
   * Once after a move, takes the rows from their spaces into the scene. Those of a space with no placing are
   * not drawn. The entity `steady` keeps its size.
   */
  place(placingOf: PlacingOf, steady?: number): void {
    this.placingOf = placingOf;
    const { rows, scales } = this;
    let space = NaN;
    let placing: Placing | undefined;
    for (let row = 0, index = 0; row < this.end; row += ROW_LENGTH, index++) {
      if (rows[row + SPACE] !== space) placing = placingOf((space = rows[row + SPACE]));
      scales[index] = 0;
      if (!placing) continue;
      scales[index] = rows[row] === steady ? 1 : placing.scale;
      for (let axis = 0; axis < 3; axis++)
        rows[row + X + axis] = rows[row + X + axis] * placing.scale + placing.corner[axis];
    }
  }

  find(id: number): Entity | undefined {
    for (const cursor of [this.leads, this.crowd]) {
      const recorded = rowOf(id, cursor.now.rows, 0, cursor.now.end);
      if (recorded >= 0) return this.describe(cursor, recorded);
    }
    return undefined;
  }

  /** A mob's latest. One that became a lead has its earlier ones with the crowd. */
  mindOf({ id }: Entity): Mind | undefined {
    const { leads, crowd } = this.recording.level;
    return leads.minds.find(id, this.tick) ?? crowd.minds.find(id, this.tick);
  }

  private describe(cursor: Cursor, recorded: number): Entity {
    const row = cursor.now.rows.subarray(recorded);
    const isLead = cursor === this.leads;
    const [start, end] = isLead ? [0, this.leadsEnd] : [this.leadsEnd, this.end];
    const drawnAt = rowOf(row[ID], this.rows, start, end);
    const drawn = this.rows.subarray(drawnAt);
    const { corner, scale } = this.placingOf(row[SPACE]) ?? UNMOVED;
    const { steps } = cursor.track;
    const tickCount = this.tick - row[BORN];
    const tier = (row[FLAGS] >> TIER_SHIFT) - 1;
    return {
      id: row[ID],
      name: this.recording.words[row[NAME]],
      look: this.recording.looks[row[LOOK]],
      pos: [drawn[X], drawn[Y], drawn[Z]],
      scale: this.scales[drawnAt / ROW_LENGTH],
      space: row[SPACE],
      ownPos: eachAxis((axis) => (drawn[X + axis] - corner[axis]) / scale),
      recordedAt: cursor.now.tick,
      recordedPos: [row[X] / steps, row[Y] / steps, row[Z] / steps],
      isLead,
      onGround: (row[FLAGS] & ON_GROUND) !== 0,
      tickCount,
      phase: phaseOf(row[ID], tickCount),
      count: row[COUNT],
      health: row[FLAGS] & LIVING ? row[HEALTH] / HEALTH_STEPS : undefined,
      tier: tier < 0 ? undefined : tier,
    };
  }

  private append(cursor: Cursor, time: number): void {
    cursor.moveTo(cursor.track.frameAt(time));
    const { now, next } = cursor;
    const { steps } = cursor.track;
    const [from, to, out] = [now.rows, next.rows, this.rows];
    const share = (time - now.tick) / (next.tick - now.tick);
    const longestGlide = FASTEST_GLIDE * steps * (next.tick - now.tick);

    for (let row = 0, later = 0, lead = 0; row < now.end; row += ROW_LENGTH) {
      const id = from[row];
      // One that has just become a lead is still in the crowd's last frame.
      while (lead < this.leadsEnd && out[lead] < id) lead += ROW_LENGTH;
      if (lead < this.leadsEnd && out[lead] === id) continue;

      const at = this.end;
      this.end += ROW_LENGTH;
      for (let place = 0; place < ROW_LENGTH; place++) out[at + place] = from[row + place];
      while (later < next.end && to[later] < id) later += ROW_LENGTH;
      if (later < next.end && to[later] === id) glide(out, at, to, later, share, longestGlide);
      for (let place = X; place <= Z; place++) out[at + place] /= steps;
      out[at + YAW] *= (2 * Math.PI) / YAW_STEPS;
    }
  }
}

/** Moves a row a `share` of the way to a later one, if that is near and in the same space. */
function glide(
  rows: Float64Array,
  at: number,
  to: Float64Array,
  later: number,
  share: number,
  longest: number,
) {
  let distance = 0;
  for (let place = X; place <= Z; place++) distance += Math.abs(to[later + place] - rows[at + place]);
  if (distance > longest || to[later + SPACE] !== rows[at + SPACE]) return;
  for (let place = X; place <= Z; place++) rows[at + place] += (to[later + place] - rows[at + place]) * share;
  const turn = to[later + YAW] - rows[at + YAW];
  rows[at + YAW] += (turn - YAW_STEPS * Math.round(turn / YAW_STEPS)) * share;
}

/** -1 if there is none between `start` and `end`. */
function rowOf(id: number, rows: Float64Array, start: number, end: number): number {
  const found = lastAtMost((end - start) / ROW_LENGTH, (index) => rows[start + index * ROW_LENGTH], id);
  const row = start + found * ROW_LENGTH;
  return found >= 0 && rows[row] === id ? row : -1;
}
