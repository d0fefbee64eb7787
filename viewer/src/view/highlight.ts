import {
  BoxGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  OctahedronGeometry,
  Vector3,
} from 'three';
import type { Entity } from '../data/cast';
import type { Point } from '../data/format';

const ROUTE_COLOUR = 0xffd24a;
/** In blocks. */
const [ROUTE_WIDTH, ROUTE_LIFT, FRAME_MARGIN] = [0.08, 0.12, 0.12];

/** A frame round the selected entity, and its route. Both show through everything else. */
export class Highlight extends Group {
  private readonly frame = new LineSegments(
    new EdgesGeometry(new BoxGeometry()),
    new LineBasicMaterial({ depthTest: false, transparent: true }),
  );
  private readonly paint = new MeshBasicMaterial({
    color: ROUTE_COLOUR,
    depthTest: false,
    transparent: true,
  });
  private readonly legShape = new BoxGeometry(ROUTE_WIDTH, ROUTE_WIDTH, 1).translate(0, 0, 0.5);
  private readonly stopShape = new OctahedronGeometry(ROUTE_WIDTH * 2.4);

  constructor() {
    super();
    this.renderOrder = 1;
  }

  show(entity: Entity | undefined, route: Point[]): void {
    this.clear();
    if (!entity || entity.scale === 0) return;
    this.position.set(...entity.pos);
    this.scale.setScalar(entity.scale);
    const { width, height } = entity.look;
    this.frame.position.y = height / 2;
    this.frame.scale.set(width, height, width).addScalar(FRAME_MARGIN);
    this.add(this.frame);

    const stops = [entity.ownPos, ...route].map((stop) =>
      new Vector3(...stop).sub(new Vector3(...entity.ownPos)),
    );
    for (const stop of stops) stop.y += ROUTE_LIFT;
    for (let next = 1; next < stops.length; next++) this.addLeg(stops[next - 1], stops[next]);
  }

  private addLeg(from: Vector3, to: Vector3): void {
    const leg = new Mesh(this.legShape, this.paint);
    leg.position.copy(from);
    leg.lookAt(to);
    leg.scale.z = from.distanceTo(to);
    const stop = new Mesh(this.stopShape, this.paint);
    stop.position.copy(to);
    this.add(leg, stop);
  }
}
