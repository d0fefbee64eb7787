import { Box3, Vector3 } from 'three';
import type { Cast, Entity } from '../data/cast';
import type { Point } from '../data/format';
import type { Recording } from '../data/recording';
import { HOME, ROW_LENGTH, SPACE, X } from '../data/track';
import type { Tree } from '../data/tree';
import type { State } from '../state';
import { byId } from '../ui/dom';
import { Bodies } from './bodies';
import { Crane } from './crane';
import { Highlight } from './highlight';
import { Labels } from './labels';
import { pick } from './picking';
import { OVERHEAD, PANORAMA, Stage } from './stage';
import { Terrain } from './terrain';
import { TreeView } from './tree-view';

/** In blocks. Terrain up to this size is a build, which is shown whole. */
const LARGEST_BUILD = 45;
/** In blocks. Entities farther than this from the first are left out of the opening view. */
const WIDEST_VIEW = 800;
/** In blocks: how near the camera comes to an entity that it is sent to. */
const CLOSE_UP = 36;
/** In blocks: how far from a viewpoint the camera starts, and how far above its feet it aims. */
const [VIEWPOINT_DISTANCE, VIEWPOINT_AIM] = [14, 1];

/** The world in 3D: an ordinary world's own level, or else the tree round a viewpoint. */
export class WorldView {
  private readonly stage: Stage;
  private readonly terrain: Terrain;
  private readonly bodies: Bodies;
  private readonly highlight = new Highlight();
  private readonly labels: Labels;
  private readonly tree?: Tree;
  private readonly treeView?: TreeView;
  private readonly crane = new Crane();
  private wasFollowing = false;

  constructor(
    recording: Recording,
    private readonly cast: Cast,
    private readonly state: State,
    private readonly redraw: () => void,
  ) {
    this.stage = new Stage(byId('view'), redraw);
    this.terrain = new Terrain(recording.level.blocks, recording.firstTick);
    this.bodies = new Bodies(cast, recording.looks);
    this.labels = new Labels(byId('labels'), recording);
    this.stage.scene.add(this.terrain, this.bodies, this.highlight);
    this.tree = recording.tree;
    if (this.tree) {
      this.treeView = new TreeView(recording, this.tree, cast);
      this.stage.scene.add(this.treeView.terrain);
    }
    this.stage.onClick((event) => {
      const raycaster = this.stage.rayThrough(event);
      const reach = this.terrain.visible ? this.terrain.reach(raycaster) : Infinity;
      state.selected = pick(cast, recording.looks, raycaster.ray, reach);
      state.following = false;
    });
  }

  /** Draws the tree round an entity that has a journey. */
  goTo(viewpoint: number): void {
    this.state.viewpoint = viewpoint;
    this.stage.use(PANORAMA, new Vector3(0, VIEWPOINT_AIM, 0), VIEWPOINT_DISTANCE);
  }

  /**
   * Brings an ordinary world's entities into view, as they are now and as they spread on the ground at
   * `otherTicks`. In a fractal it goes back to the viewpoint.
   */
  fit(otherTicks: number[] = []): void {
    this.state.following = false;
    if (this.state.viewpoint !== undefined && !this.tree?.isOrdinary) return this.goTo(this.state.viewpoint);
    this.state.viewpoint = undefined;
    const blocks = new Box3().setFromObject(this.terrain);
    const times = [this.state.playhead.time, ...otherTicks];
    const [box = new Box3(), ...others] = times
      .map((time) => this.boundsAt(time))
      .filter((each) => !each.isEmpty());
    for (const other of others) {
      // What falls or flies would draw the view away from the ground.
      [other.min.y, other.max.y] = [box.min.y, box.max.y];
      if (other.union(box).getSize(new Vector3()).length() < WIDEST_VIEW) box.copy(other);
    }
    const whole = box.clone().union(blocks);
    this.stage.fit(box.isEmpty() || whole.getSize(new Vector3()).length() < LARGEST_BUILD ? whole : box);
  }

  private boundsAt(time: number): Box3 {
    this.cast.moveTo(time);
    const { rows, end } = this.cast;
    const [box, pos] = [new Box3(), new Vector3()];
    let first: Vector3 | undefined;
    for (let row = 0; row < end; row += ROW_LENGTH) {
      if (rows[row + SPACE] !== HOME) continue;
      pos.fromArray(rows, row + X);
      first ??= pos.clone();
      if (pos.distanceTo(first) < WIDEST_VIEW) box.expandByPoint(pos);
    }
    return box.expandByScalar(1);
  }

  /** Puts the cast into the scene, once after each of its moves. Returns the viewpoint's chunk, if any. */
  arrange(): number | undefined {
    if (!this.tree || !this.treeView) return undefined;
    this.chooseViewpoint(this.tree);
    const { viewpoint, playhead, showTiers } = this.state;
    const journey = viewpoint === undefined ? undefined : this.tree.journeys.get(viewpoint);
    this.terrain.visible = !journey;
    document.body.classList.toggle('in-tree', journey !== undefined);
    if (journey) return this.treeView.centreOn(journey, playhead.time, showTiers).chunk;
    this.treeView.centreOnHome();
    return undefined;
  }

  /** To follow an entity is to see the tree from it if that can be done, or else the ordinary world it is in. */
  private chooseViewpoint({ journeys, isOrdinary }: Tree): void {
    const { following, selected, viewpoint } = this.state;
    if (!following || selected === undefined || selected === viewpoint) return;
    if (journeys.has(selected)) {
      this.goTo(selected);
    } else if (viewpoint !== undefined && isOrdinary && this.cast.find(selected)?.space === HOME) {
      this.state.viewpoint = undefined;
      this.stage.use(OVERHEAD, this.stage.target.clone(), CLOSE_UP);
    }
  }

  show(selected: Entity | undefined, route: Point[]): void {
    const { playhead, ceiling, showTiers, following } = this.state;
    if (selected && selected.scale > 0 && following) {
      const centre = new Vector3(...selected.pos);
      centre.y += (selected.look.height * selected.scale) / 2;
      this.stage.centreOn(centre, Math.min(this.stage.distance, this.wasFollowing ? Infinity : CLOSE_UP));
    }
    this.wasFollowing = following;

    let lift = 0;
    if (this.treeView && !this.terrain.visible) {
      const { terrain } = this.treeView;
      lift = this.crane.liftClearOf(terrain, this.stage, playhead.playing);
      terrain.reveal(this.stage.target, this.stage.lifted(lift));
    } else {
      this.terrain.show(playhead.tick, ceiling, showTiers);
    }
    this.bodies.show(this.stage.target, showTiers);
    this.highlight.show(selected, route);
    this.stage.render(lift);
    this.labels.show(this.cast, this.stage);
    if (this.terrain.visible && this.terrain.isBehind) this.redraw();
  }
}
