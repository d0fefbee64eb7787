import { Cast } from './data/cast';
import { listLeads } from './data/leads';
import { loadRecording, type Recording } from './data/recording';
import { Playhead } from './playhead';
import type { State } from './state';
import { Controls } from './ui/controls';
import { byId, setText } from './ui/dom';
import { showHeading } from './ui/heading';
import { HeightChart } from './ui/height-chart';
import { Inspector } from './ui/inspector';
import { Legend } from './ui/legend';
import { TickPlot } from './ui/tick-plot';
import { WhereaboutsPanel } from './ui/whereabouts';
import { WorldView } from './view/world-view';

/** In seconds. After a longer pause, as in a hidden tab, play goes on from where it was. */
const LONGEST_FRAME = 0.25;

function start(recording: Recording): void {
  const { firstTick, lastTick, tree } = recording;
  const playhead = new Playhead(firstTick, lastTick);
  const state: State = { playhead, following: false, showTiers: false, ceiling: Infinity };
  const leads = listLeads(recording);
  const cast = new Cast(recording);

  // A frame is drawn only while playing, or after something that may have changed the state.
  let isStale = true;
  const redraw = () => (isStale = true);
  for (const event of ['click', 'input', 'keydown']) addEventListener(event, redraw);

  showHeading(recording);
  const view = new WorldView(recording, cast, state, redraw);
  const inspector = new Inspector(cast, tree, state);
  const whereabouts = tree && new WhereaboutsPanel(tree, cast);
  const panels = [
    new Controls(recording, leads, state, () => view.fit()),
    new Legend(cast, recording.looks, state),
    new HeightChart(recording, leads, state),
    new TickPlot(recording.tickTimes, playhead),
  ];
  const quarters = [1, 2, 3, 4].map((quarter) => firstTick + (quarter / 4) * (lastTick - firstTick));
  view.fit([leads.at(0)?.firstTick ?? firstTick, ...quarters]);
  const [viewpoint] = tree?.journeys.keys() ?? [];
  if (viewpoint !== undefined) view.goTo(viewpoint);

  function draw(): void {
    cast.moveTo(playhead.time);
    const chunk = view.arrange();
    whereabouts?.show(state.viewpoint, chunk);
    const entity = state.selected === undefined ? undefined : cast.find(state.selected);
    const mind = entity && cast.mindOf(entity);
    view.show(entity, mind?.route ?? []);
    inspector.show(entity, mind);
    for (const panel of panels) panel.show();
    byId('status').hidden = true;
  }

  let before = 0;
  requestAnimationFrame(function onFrame(now) {
    if (playhead.playing || isStale) {
      isStale = false;
      playhead.advance(Math.min((now - before) / 1000, LONGEST_FRAME));
      draw();
    }
    before = now;
    requestAnimationFrame(onFrame);
  });
}

try {
  const source = byId('recording');
  source.remove();
  start(await loadRecording(source.textContent));
} catch (error) {
  setText(
    byId('status'),
    `This replay cannot be shown. It needs the whole file, and WebGL 2. (${String(error)})`,
  );
}
