import { Group, Mesh, MeshBasicMaterial, type Raycaster } from 'three';
import type { Blocks, Chunk } from '../data/blocks';
import { Mesher, SHEER_DRAWING } from './mesher';

/** For remaking chunks in one frame. */
const MESHING_MILLISECONDS = 10;

/** An ordinary world's blocks, as an opaque and a see-through mesh for each chunk. */
export class Terrain extends Group {
  private readonly solid = new MeshBasicMaterial({ vertexColors: true });
  private readonly sheer = new MeshBasicMaterial({ vertexColors: true, ...SHEER_DRAWING });
  private readonly meshes = new Map<Chunk, Mesh[]>();
  private readonly mesher: Mesher;
  private ceiling = Infinity;

  constructor(
    private readonly blocks: Blocks,
    firstTick: number,
  ) {
    super();
    this.mesher = new Mesher(blocks.palette);
    blocks.moveTo(firstTick);
    for (const chunk of blocks.chunks.values()) this.remake(chunk);
  }

  /** Whether some chunks are still to be remade. */
  get isBehind(): boolean {
    return this.blocks.stale.size > 0;
  }

  show(tick: number, ceiling: number, isDimmed: boolean): void {
    this.blocks.moveTo(tick);
    if (ceiling !== this.ceiling)
      for (const chunk of this.blocks.chunks.values()) this.blocks.stale.add(chunk);
    this.ceiling = ceiling;
    for (const material of [this.solid, this.sheer]) material.color.setScalar(isDimmed ? 0.45 : 1);

    const deadline = performance.now() + MESHING_MILLISECONDS;
    for (const chunk of this.blocks.stale) {
      this.remake(chunk);
      if (performance.now() > deadline) break;
    }
  }

  /** How far a ray goes before it meets something opaque. */
  reach(raycaster: Raycaster): number {
    const opaque = [...this.meshes.values()].flat().filter((mesh) => mesh.material === this.solid);
    return raycaster.intersectObjects(opaque)[0]?.distance ?? Infinity;
  }

  private remake(chunk: Chunk): void {
    for (const mesh of this.meshes.get(chunk) ?? []) mesh.removeFromParent().geometry.dispose();
    const quads = this.mesher.mesh(this.blocks, chunk, this.ceiling);
    const meshes = [];
    for (const kind of ['solid', 'sheer'] as const) {
      const geometry = quads[kind].toGeometry();
      if (!geometry) continue;
      const mesh = new Mesh(geometry, this[kind]);
      mesh.position.set(chunk.x * 16, 0, chunk.z * 16);
      meshes.push(mesh);
      this.add(mesh);
    }
    this.meshes.set(chunk, meshes);
    this.blocks.stale.delete(chunk);
  }
}
