import type { Stage } from './stage';
import type { TreeTerrain } from './tree-terrain';

/** In radians. */
const [LIFT_STEP, HIGHEST_LIFT] = [0.03, 0.8];
/** How far the camera keeps above blocks, over its distance from the target. */
const CLEARANCE = 0.15;
/** The share of the way to the right lift that one frame of play covers. */
const EASING = 0.2;

/** Lifts the camera out of blocks, as the ground cannot be seen from inside them. */
export class Crane {
  private lift = 0;

  /** The angle to lift it by. Deep underground, where none helps, that is 0. */
  liftClearOf(terrain: TreeTerrain, stage: Stage, isGradual: boolean): number {
    const isClear = (angle: number) => {
      const eye = stage.lifted(angle);
      return !terrain.isOpaque(eye) && !terrain.isOpaque(eye.setY(eye.y - CLEARANCE * stage.distance));
    };
    let wanted = 0;
    while (wanted <= HIGHEST_LIFT && !isClear(wanted)) wanted += LIFT_STEP;
    if (wanted > HIGHEST_LIFT) wanted = 0;
    this.lift = isGradual ? this.lift + (wanted - this.lift) * EASING : wanted;
    return this.lift;
  }
}
