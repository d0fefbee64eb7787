// The buttons, sliders, lists and keys, all of which change the state.
import type { Lead } from '../data/leads';
import type { Recording } from '../data/recording';
import { SPEEDS } from '../playhead';
import type { State } from '../state';
import { byId, setText } from './dom';

/** Ticks in a step with Shift held: one second. */
const LONG_STEP = 20;

export class Controls {
  private readonly scrubber = byId<HTMLInputElement>('scrubber');
  private readonly speed = byId<HTMLSelectElement>('speed');
  private readonly named = byId<HTMLSelectElement>('named');

  constructor(
    recording: Recording,
    leads: Lead[],
    private readonly state: State,
    fitView: () => void,
  ) {
    const { playhead } = state;
    const buttons = {
      play: () => playhead.toggle(),
      back: () => playhead.step(-1),
      forward: () => playhead.step(1),
      tiers: () => (state.showTiers = !state.showTiers),
      follow: () => (state.following = !state.following),
      fit: fitView,
    };
    for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener('click', action);
    this.bindKeys({
      ' ': buttons.play,
      arrowleft: (event) => playhead.step(event.shiftKey ? -LONG_STEP : -1),
      arrowright: (event) => playhead.step(event.shiftKey ? LONG_STEP : 1),
      home: () => playhead.seek(playhead.firstTick),
      end: () => playhead.seek(playhead.lastTick),
      '-': () => playhead.shiftSpeed(-1),
      '+': () => playhead.shiftSpeed(1),
      '=': () => playhead.shiftSpeed(1),
      t: buttons.tiers,
      f: buttons.follow,
      r: buttons.fit,
      escape: () => (state.selected = undefined),
    });

    this.scrubber.min = String(playhead.firstTick);
    this.scrubber.max = String(playhead.lastTick);
    this.scrubber.addEventListener('input', () => playhead.seek(this.scrubber.valueAsNumber));
    this.speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.speed.addEventListener('input', () => (playhead.speed = Number(this.speed.value)));
    setText(byId('last-tick'), `/ ${playhead.lastTick}`);
    this.bindNamed(leads);
    this.bindCeiling(recording.level.blocks.heights);
  }

  show(): void {
    const { playhead, showTiers, following, selected } = this.state;
    byId('play').ariaLabel = playhead.playing ? 'Pause' : 'Play';
    byId('tiers').ariaPressed = String(showTiers);
    byId('follow').ariaPressed = String(following);
    setText(byId('tick'), String(playhead.tick));
    this.scrubber.valueAsNumber = playhead.tick;
    this.scrubber.style.setProperty('--done', `${100 * playhead.progress}%`);
    choose(this.speed, String(playhead.speed));
    choose(this.named, String(selected));
  }

  private bindKeys(actions: Record<string, (event: KeyboardEvent) => void>): void {
    addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey || event.altKey || !(key in actions)) return;
      if (event.target === byId('ceiling') && /^(arrow|home|end)/.test(key)) return;
      event.preventDefault();
      actions[key](event);
    });
  }

  private bindNamed(leads: Lead[]): void {
    const { named, state } = this;
    named.hidden = leads.length === 0;
    for (const { id, name, look } of leads)
      named.append(new Option(`${name} · ${look.type} #${id}`, String(id)));
    named.addEventListener('input', () => {
      const lead = leads[named.selectedIndex - 1] as Lead | undefined;
      state.selected = lead?.id;
      state.following = lead !== undefined;
      const { tick } = state.playhead;
      if (lead && (tick < lead.firstTick || tick > lead.lastTick)) state.playhead.seek(lead.firstTick);
    });
  }

  private bindCeiling({ lowest, highest }: { lowest: number; highest: number }): void {
    const slider = byId<HTMLInputElement>('ceiling');
    byId('cutaway').hidden = !(lowest < highest);
    Object.assign(slider, { min: lowest, max: highest, value: highest });
    slider.addEventListener('input', () => {
      const isOff = slider.valueAsNumber === highest;
      this.state.ceiling = isOff ? Infinity : slider.valueAsNumber;
      setText(byId('ceiling-value'), isOff ? 'off' : slider.value);
    });
  }
}

/** Shows the first option if none has the value. It leaves a list alone that has been set to it already. */
function choose(list: HTMLSelectElement, value: string): void {
  if (list.dataset.shown === value) return;
  list.dataset.shown = list.value = value;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}
