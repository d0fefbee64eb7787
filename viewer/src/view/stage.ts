import {
  type Box3,
  ColorManagement,
  LinearSRGBColorSpace,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Spherical,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

// Colours reach the screen as they are given.
ColorManagement.enabled = false;

/** How the camera sees. */
export interface Lens {
  /** In degrees. */
  fieldOfView: number;
  /** From the target to where the camera starts. */
  direction: Vector3;
  /** In blocks: how far past the target it sees, at least. */
  sight: number;
}

/** It looks down on one level. */
export const OVERHEAD: Lens = {
  fieldOfView: 38,
  direction: new Vector3(0.4, 0.6, 1).normalize(),
  sight: 2000,
};
/** It sees the horizon. What is far away is also large, so one depth buffer is exact enough for all levels. */
export const PANORAMA: Lens = {
  fieldOfView: 60,
  direction: new Vector3(0.4, 0.24, 1).normalize(),
  sight: 4 * 16 ** 3,
};

/** In blocks. */
const [NEAREST_FIT, FIT_MARGIN, FARTHEST] = [5, 3, 5000];

/** The canvas, with a camera that orbits. */
export class Stage {
  readonly scene = new Scene();
  /** Where the user has put the camera. */
  private readonly camera = new PerspectiveCamera();
  /** That camera, lifted. The picture is taken from here. */
  private readonly eye = new PerspectiveCamera();
  private lens = OVERHEAD;
  private readonly renderer: WebGLRenderer;
  private readonly controls: OrbitControls;
  private readonly size = new Vector2();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onChange: () => void,
  ) {
    // The picture is kept so that the browser can save or copy it.
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true, preserveDrawingBuffer: true });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { minDistance: 1, maxDistance: FARTHEST, screenSpacePanning: false });
    this.controls.addEventListener('change', onChange);
    const resize = () => {
      this.size.set(canvas.clientWidth, Math.max(canvas.clientHeight, 1));
      this.renderer.setSize(this.size.x, this.size.y, false);
      this.camera.aspect = this.size.x / this.size.y;
      onChange();
    };
    resize();
    new ResizeObserver(resize).observe(canvas);
  }

  /** What the camera turns round. */
  get target(): Vector3 {
    return this.controls.target;
  }

  get distance(): number {
    return this.camera.position.distanceTo(this.target);
  }

  /** Turns the camera to the lens's own direction. */
  use(lens: Lens, target: Vector3, distance: number): void {
    this.lens = lens;
    this.target.copy(target);
    this.camera.position.copy(target).addScaledVector(lens.direction, distance);
    this.controls.update();
  }

  /** Moves back from the box's middle until all its corners are in view. */
  fit(box: Box3): void {
    this.use(OVERHEAD, box.getCenter(new Vector3()), 1);
    const toCamera = this.camera.quaternion.clone().invert();
    const slope = Math.tan((OVERHEAD.fieldOfView / 2) * (Math.PI / 180));
    let distance = NEAREST_FIT;
    for (let corner = 0; corner < 8; corner++) {
      const signs = new Vector3(corner & 1, (corner >> 1) & 1, corner >> 2).subScalar(0.5);
      const { x, y, z } = box.getSize(new Vector3()).multiply(signs).applyQuaternion(toCamera);
      distance = Math.max(distance, z + Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y)) / slope);
    }
    this.centreOn(this.target.clone(), distance + FIT_MARGIN);
  }

  /** Keeps the direction of view. */
  centreOn(point: Vector3, distance = this.distance): void {
    this.camera.position.sub(this.target).setLength(distance).add(point);
    this.target.copy(point);
  }

  /** Where the camera would be if it rose round its target by an angle, in radians. */
  lifted(angle: number): Vector3 {
    const orbit = new Spherical().setFromVector3(this.camera.position.clone().sub(this.target));
    orbit.phi -= angle;
    return new Vector3().setFromSpherical(orbit.makeSafe()).add(this.target);
  }

  render(lift: number): void {
    this.camera.fov = this.lens.fieldOfView;
    this.camera.near = this.distance / 50;
    this.camera.far = this.distance * 4 + this.lens.sight;
    this.camera.updateProjectionMatrix();
    this.eye.copy(this.camera);
    if (lift > 0) {
      this.eye.position.copy(this.lifted(lift));
      this.eye.lookAt(this.target);
    }
    this.renderer.render(this.scene, this.eye);
  }

  rayThrough({ offsetX, offsetY }: MouseEvent): Raycaster {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(
      new Vector2((offsetX / this.size.x) * 2 - 1, 1 - (offsetY / this.size.y) * 2),
      this.eye,
    );
    return raycaster;
  }

  /** In pixels from the top left; undefined if it is out of view. */
  onScreen(point: Vector3): Vector2 | undefined {
    const { x, y, z } = point.clone().project(this.eye);
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
    return new Vector2((x + 1) / 2, (1 - y) / 2).multiply(this.size);
  }

  /** A press that is not the start of a drag. */
  onClick(listener: (event: MouseEvent) => void): void {
    const pressed = new Vector2();
    this.canvas.addEventListener('pointerdown', (event) => pressed.set(event.x, event.y));
    this.canvas.addEventListener('click', (event) => {
      if (Math.hypot(event.x - pressed.x, event.y - pressed.y) < 5) listener(event);
    });
  }
}
