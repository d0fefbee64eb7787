import { type Vector2, Vector3 } from 'three';
import type { Cast } from '../data/cast';
import type { Recording } from '../data/recording';
import { LOOK, NAME, ROW_LENGTH, X } from '../data/track';
import { element, setText } from '../ui/dom';
import type { Stage } from './stage';

const MOST_LABELS = 24;
/** In pixels: a label that would be nearer than this to another is left out. */
const SPACING = { x: 48, y: 20 };

/** Names above the leads. */
export class Labels {
  private readonly tags = Array.from({ length: MOST_LABELS }, () => element('span', 'label'));

  constructor(
    parent: HTMLElement,
    private readonly recording: Recording,
  ) {
    parent.append(...this.tags);
  }

  show({ rows, scales, leadsEnd }: Cast, stage: Stage): void {
    const taken: Vector2[] = [];
    const head = new Vector3();
    for (let row = 0; row < leadsEnd && taken.length < MOST_LABELS; row += ROW_LENGTH) {
      const scale = scales[row / ROW_LENGTH];
      if (scale === 0) continue;
      head.fromArray(rows, row + X).y += this.recording.looks[rows[row + LOOK]].height * scale;
      const spot = stage.onScreen(head);
      if (
        !spot ||
        taken.some(({ x, y }) => Math.abs(x - spot.x) < SPACING.x && Math.abs(y - spot.y) < SPACING.y)
      )
        continue;
      const tag = this.tags[taken.length];
      setText(tag, this.recording.words[rows[row + NAME]]);
      tag.style.translate = `${Math.round(spot.x)}px ${Math.round(spot.y)}px`;
      taken.push(spot);
    }
    this.tags.forEach((tag, index) => (tag.hidden = index >= taken.length));
  }
}
