import { Box3, type Ray, Vector3 } from 'three';
import type { Cast } from '../data/cast';
import type { Look } from '../data/format';
import { LOOK, ROW_LENGTH, X } from '../data/track';

/** In radians: how far a click may miss. */
const NEAR_MISS = 0.008;

/** The id of the first entity on a ray within `reach`, or else of the first that it narrowly misses. */
export function pick(cast: Cast, looks: Look[], ray: Ray, reach: number): number | undefined {
  return firstHit(cast, looks, ray, reach, 0) ?? firstHit(cast, looks, ray, reach, NEAR_MISS);
}

function firstHit(cast: Cast, looks: Look[], ray: Ray, reach: number, slack: number): number | undefined {
  const [box, centre, size, hit] = [new Box3(), new Vector3(), new Vector3(), new Vector3()];
  let nearest = reach;
  let found;
  for (let row = 0; row < cast.end; row += ROW_LENGTH) {
    const scale = cast.scales[row / ROW_LENGTH];
    const { width, height } = looks[cast.rows[row + LOOK]];
    centre.fromArray(cast.rows, row + X).y += (height * scale) / 2;
    box.setFromCenterAndSize(centre, size.set(width, height, width).multiplyScalar(scale));
    if (scale === 0 || box.containsPoint(ray.origin)) continue;
    box.expandByScalar(slack * centre.distanceTo(ray.origin));
    if (!ray.intersectBox(box, hit) || hit.distanceTo(ray.origin) >= nearest) continue;
    nearest = hit.distanceTo(ray.origin);
    found = cast.rows[row];
  }
  return found;
}
