import type { Playhead } from './playhead';

/** What the user has chosen. Controls change it, and each frame is drawn from it. */
export interface State {
  readonly playhead: Playhead;
  /** An entity's id. */
  selected?: number;
  /** The camera keeps the selected entity in the middle. */
  following: boolean;
  /** The id of the entity round which the tree is drawn. Without one, an ordinary world's own level is. */
  viewpoint?: number;
  showTiers: boolean;
  /** Blocks above this height are hidden. */
  ceiling: number;
}
