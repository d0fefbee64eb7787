import { type BufferGeometry, Group, Mesh, ShaderMaterial, Vector2, Vector3 } from 'three';
import { treeBlockColour } from '../colours';
import type { Whereabouts } from '../data/journey';
import { eachAxis } from '../data/paths';
import type { Tree } from '../data/tree';
import { Mesher, NEIGHBOURHOOD, SHEER_DRAWING } from './mesher';
import { type Layer, type Piece, surroundings } from './surroundings';
import { TREE_BLOCKS } from './tree-shaders';

/** How many chunks' shapes are kept after they were last drawn. */
const MOST_SHAPES = 3000;
/** The radius of the hole through which a hidden viewpoint is seen, over the camera's distance. */
const PEEPHOLE = 0.3;
/** How many points on the line of sight are tested for blocks. */
const SIGHT_SAMPLES = 96;
/** In blocks as they look: where the haze starts, and where the coarsest level has faded away. */
const HAZE = new Vector2(28, 3 * 16 ** 3);
/** That of the horizon in style.css. */
const HAZE_COLOUR = new Vector3(0.72, 0.81, 0.91);

type Shapes = Record<'solid' | 'sheer', BufferGeometry | undefined>;

/** The blocks of several levels round a viewpoint. Its own coordinates are those of the viewpoint's chunk. */
export class TreeTerrain extends Group {
  private readonly uniforms = {
    brightness: { value: 1 },
    focus: { value: new Vector3() },
    peephole: { value: 0 },
    hazeRange: { value: HAZE },
    hazeColour: { value: HAZE_COLOUR },
  };
  private readonly paint = { ...TREE_BLOCKS, uniforms: this.uniforms, vertexColors: true };
  private readonly materials = {
    solid: new ShaderMaterial(this.paint),
    sheer: new ShaderMaterial({ ...this.paint, ...SHEER_DRAWING, defines: { SHEER: true } }),
  };
  private readonly mesher: Mesher;
  /** By the keys of a piece and its neighbours, least recently used first. Equal chunks share them. */
  private readonly shapes = new Map<string, Shapes>();
  private levels: Layer[] = [];
  private drawn = '';

  constructor(private readonly tree: Tree) {
    super();
    this.mesher = new Mesher(tree.palette, treeBlockColour);
  }

  show(tick: number, whereabouts: Whereabouts, isDimmed: boolean): void {
    this.uniforms.brightness.value = isDimmed ? 0.45 : 1;
    this.tree.blocks.moveTo(tick);
    const wanted = `${whereabouts.chunk} ${whereabouts.left} ${this.tree.blocks.version}`;
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.levels = surroundings(this.tree, whereabouts);
    this.clear();
    for (const layer of this.levels) for (const piece of layer.pieces.values()) this.addPiece(layer, piece);
    this.forgetOldShapes();
  }

  /** If blocks hide `focus` from the camera, it cuts a hole through them. */
  reveal(focus: Vector3, camera: Vector3): void {
    const point = new Vector3();
    let isHidden = false;
    for (let sample = 1; sample <= SIGHT_SAMPLES && !isHidden; sample++) {
      isHidden = this.isOpaque(point.lerpVectors(focus, camera, sample / SIGHT_SAMPLES));
    }
    this.uniforms.focus.value.copy(focus);
    this.uniforms.peephole.value = isHidden ? PEEPHOLE : 0;
  }

  /** Whether a point of the scene is in a block that cannot be seen through. */
  isOpaque(inScene: Vector3): boolean {
    const point = inScene.clone().sub(this.position).divide(this.scale).toArray();
    return this.levels.some((layer) => this.mesher.isOpaqueCube(layer.blockAt(point)));
  }

  private addPiece(layer: Layer, piece: Piece): void {
    const { corner, scale } = layer.placing;
    const shapes = this.shapesOf(layer, piece);
    for (const kind of ['solid', 'sheer'] as const) {
      if (!shapes[kind]) continue;
      const mesh = new Mesh(shapes[kind], this.materials[kind]);
      mesh.position.set(...eachAxis((axis) => corner[axis] + piece.offset[axis] * 16 * scale));
      mesh.scale.setScalar(scale);
      this.add(mesh);
    }
  }

  private shapesOf(layer: Layer, { offset }: Piece): Shapes {
    const near = NEIGHBOURHOOD.map((step) => layer.pieceAt(eachAxis((axis) => offset[axis] + step[axis])));
    const key = near.map((piece) => piece?.key).join(' ');
    let shapes = this.shapes.get(key);
    if (!shapes) {
      const { solid, sheer } = this.mesher.meshPiece(near.map((piece) => piece?.blocks));
      shapes = { solid: solid.toGeometry(), sheer: sheer.toGeometry() };
    }
    this.shapes.delete(key);
    this.shapes.set(key, shapes);
    return shapes;
  }

  private forgetOldShapes(): void {
    for (const [key, { solid, sheer }] of this.shapes) {
      if (this.shapes.size <= MOST_SHAPES) break;
      solid?.dispose();
      sheer?.dispose();
      this.shapes.delete(key);
    }
  }
}
