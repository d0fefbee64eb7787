import { Vector3 } from 'three';
import { Cast } from '../data/cast';
import type { Point } from '../data/format';
import type { Journey, Whereabouts } from '../data/journey';
import { eachAxis, type Placing } from '../data/paths';
import type { Recording } from '../data/recording';
import { HOME } from '../data/track';
import type { Tree } from '../data/tree';
import { TreeTerrain } from './tree-terrain';

/** How many levels finer than the viewpoint's an entity can be, and still be drawn. */
const FINER_LEVELS = 1;
const MIDDLE_OF_CHUNK: Point = [8, 8, 8];

/**
 * Puts every level into one scene. The camera stays still, with a viewpoint's feet at the origin and its body
 * at its usual size; the world moves and zooms round that.
 */
export class TreeView {
  readonly terrain: TreeTerrain;
  /** For a viewpoint before it comes and after it has gone. */
  private readonly understudy: Cast;
  /** By space, in the blocks of the chunk `origin`. */
  private known = { origin: -1, placings: new Map<number, Placing | undefined>() };

  constructor(
    recording: Recording,
    private readonly tree: Tree,
    private readonly cast: Cast,
  ) {
    this.terrain = new TreeTerrain(tree);
    this.understudy = new Cast(recording);
  }

  /** Arranges the blocks and the cast round a viewpoint. */
  centreOn(journey: Journey, time: number, isDimmed: boolean): Whereabouts {
    const timeThere = Math.min(Math.max(time, journey.firstTick), journey.lastTick);
    const whereabouts = journey.at(timeThere);
    const { chunk, magnification } = whereabouts;
    const feet = this.feetOf(journey.id, chunk, timeThere);

    this.terrain.visible = true;
    this.terrain.show(Math.floor(Math.max(time, timeThere)), whereabouts, isDimmed);
    this.terrain.scale.setScalar(magnification);
    this.terrain.position.copy(new Vector3(...feet).multiplyScalar(-magnification));
    this.cast.place((space) => {
      const placing = this.placingOf(space, chunk);
      return (
        placing && {
          corner: eachAxis((axis) => (placing.corner[axis] - feet[axis]) * magnification),
          scale: placing.scale * magnification,
        }
      );
    }, journey.id);
    return whereabouts;
  }

  /** Arranges the cast in the coordinates of the home space, and hides the tree's blocks. */
  centreOnHome(): void {
    const home = this.tree.anchorOf(HOME);
    this.terrain.visible = false;
    this.cast.place((space) => (home === undefined ? undefined : this.placingOf(space, home)));
  }

  private feetOf(id: number, chunk: number, time: number): Point {
    let entity = this.cast.find(id);
    if (!entity) {
      this.understudy.moveTo(time);
      entity = this.understudy.find(id);
    }
    const placing = entity && this.placingOf(entity.space, chunk);
    if (!entity || !placing) return MIDDLE_OF_CHUNK;
    return eachAxis((axis) => placing.corner[axis] + entity.ownPos[axis] * placing.scale);
  }

  private placingOf(space: number, origin: number): Placing | undefined {
    if (this.known.origin !== origin) this.known = { origin, placings: new Map() };
    const { placings } = this.known;
    if (!placings.has(space)) {
      const { paths, levels } = this.tree;
      const anchor = this.tree.anchorOf(space);
      const finer = anchor === undefined ? NaN : paths.level(anchor) - paths.level(origin);
      const isDrawn = finer <= FINER_LEVELS && finer > -levels;
      placings.set(space, isDrawn ? paths.place(anchor!, origin) : undefined);
    }
    return placings.get(space);
  }
}
