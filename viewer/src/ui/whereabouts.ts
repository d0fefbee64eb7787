import type { Cast } from '../data/cast';
import type { Tree } from '../data/tree';
import { byId, grouped, setText } from './dom';

/** Says round whom the tree is drawn, and where that is. */
export class WhereaboutsPanel {
  private spelt?: number;

  constructor(
    private readonly tree: Tree,
    private readonly cast: Cast,
  ) {}

  /** Without a viewpoint it is hidden. */
  show(viewpoint: number | undefined, chunk: number | undefined): void {
    byId('whereabouts').hidden = chunk === undefined;
    if (viewpoint === undefined || chunk === undefined) return;
    const entity = this.cast.find(viewpoint);
    setText(byId('viewpoint'), entity ? entity.name || entity.look.type : `#${viewpoint} is not here`);
    if (chunk === this.spelt) return;
    this.spelt = chunk;
    setText(byId('level'), `Level ${grouped(this.tree.paths.level(chunk))}`);
    setText(byId('path'), this.tree.paths.spell(chunk));
  }
}
