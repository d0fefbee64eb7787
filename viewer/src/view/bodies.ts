import {
  BoxGeometry,
  type BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3,
} from 'three';
import { type Colour, entityColour, fromHsl, NO_TIER, TIERS } from '../colours';
import type { Cast } from '../data/cast';
import type { Look } from '../data/format';
import {
  FLAGS,
  HEALTH,
  HURT,
  LIVING,
  LOOK,
  ON_GROUND,
  ROW_LENGTH,
  TIER_SHIFT,
  X,
  Y,
  YAW,
  Z,
} from '../data/track';
import { BODY, SHADOW } from './body-shaders';

/** In radians: about one pixel. */
const LEAST_ANGLE = 0.0011;
const HURT_COLOUR = fromHsl(2, 95, 62);
const DEAD_COLOUR = fromHsl(0, 12, 36);
const TIER_COLOURS = [NO_TIER, ...TIERS.map((tier) => tier.colour)];

/** Every entity as a box with a shadow, in two draw calls. */
export class Bodies extends Group {
  private readonly instances: Record<'place' | 'size' | 'tint', InstancedBufferAttribute>;
  private readonly geometries: InstancedBufferGeometry[] = [];
  private readonly colours: Colour[];

  constructor(
    private readonly cast: Cast,
    private readonly looks: Look[],
  ) {
    super();
    const capacity = cast.rows.length / ROW_LENGTH;
    this.colours = looks.map(entityColour);
    this.instances = {
      place: new InstancedBufferAttribute(new Float32Array(capacity * 4), 4),
      size: new InstancedBufferAttribute(new Float32Array(capacity * 4), 4),
      tint: new InstancedBufferAttribute(new Uint8Array(capacity * 4), 4, true),
    };
    const uniforms = { leastAngle: { value: LEAST_ANGLE } };
    this.addInstanced(new BoxGeometry().translate(0, 0.5, 0), new ShaderMaterial({ ...BODY, uniforms }));
    this.addInstanced(
      new PlaneGeometry().rotateX(-Math.PI / 2),
      new ShaderMaterial({ ...SHADOW, transparent: true, depthWrite: false }),
    );
  }

  /** Positions go to the graphics card in 32 bits, so they count from an `origin` that is near the camera. */
  show(origin: Vector3, showTiers: boolean): void {
    const { rows, end, scales } = this.cast;
    const place = this.instances.place.array;
    const size = this.instances.size.array;
    const tint = this.instances.tint.array;
    this.position.copy(origin);
    let count = 0;
    for (let row = 0; row < end; row += ROW_LENGTH) {
      const scale = scales[row / ROW_LENGTH];
      if (scale === 0) continue;
      const at = 4 * count++;
      const flags = rows[row + FLAGS];
      const look = this.looks[rows[row + LOOK]];
      const colour = showTiers ? TIER_COLOURS[flags >> TIER_SHIFT] : this.colourOf(row);
      place[at] = rows[row + X] - origin.x;
      place[at + 1] = rows[row + Y] - origin.y;
      place[at + 2] = rows[row + Z] - origin.z;
      place[at + 3] = rows[row + YAW];
      size[at] = look.width * scale;
      size[at + 1] = look.height * scale;
      size[at + 2] = flags & LIVING ? 1 : 0;
      size[at + 3] = flags & ON_GROUND ? 1 : 0;
      // A shade of its own sets each apart from its neighbours in a crowd.
      const shade = flags & LIVING ? 1 - (Math.imul(rows[row], 0x9e3779b1) >>> 29) * 0.025 : 1;
      for (let channel = 0; channel < 3; channel++) tint[at + channel] = colour[channel] * shade;
    }
    for (const attribute of Object.values(this.instances)) attribute.needsUpdate = true;
    for (const geometry of this.geometries) geometry.instanceCount = count;
  }

  private colourOf(row: number): Colour {
    const { rows } = this.cast;
    if (rows[row + FLAGS] & LIVING && rows[row + HEALTH] === 0) return DEAD_COLOUR;
    return rows[row + FLAGS] & HURT ? HURT_COLOUR : this.colours[rows[row + LOOK]];
  }

  private addInstanced(shape: BufferGeometry, material: ShaderMaterial): void {
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    for (const name of ['position', 'normal']) geometry.setAttribute(name, shape.getAttribute(name));
    for (const [name, attribute] of Object.entries(this.instances)) {
      geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
    }
    const mesh = new Mesh(geometry, material);
    mesh.frustumCulled = false;
    this.geometries.push(geometry);
    this.add(mesh);
  }
}
