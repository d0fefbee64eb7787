import { Blocks } from './blocks';
import type { GroupData, LevelData, RecordingData } from './format';
import { MindLog } from './minds';
import { unpack } from './stream';
import { Track } from './track';
import { Tree } from './tree';

export interface Group {
  track: Track;
  minds: MindLog;
}

export interface Level {
  blocks: Blocks;
  leads: Group;
  crowd: Group;
}

export type Recording = Omit<RecordingData, 'level' | 'tree'> & {
  level: Level;
  tree?: Tree;
  lastTick: number;
};

async function loadLevel(data: LevelData, words: string[]): Promise<Level> {
  const loadGroup = async (group: GroupData) => ({
    track: await Track.load(group.track),
    minds: new MindLog(await unpack(group.minds), words),
  });
  return {
    blocks: await Blocks.load(data.blocks),
    leads: await loadGroup(data.leads),
    crowd: await loadGroup(data.crowd),
  };
}

export async function loadRecording(json: string): Promise<Recording> {
  const data = JSON.parse(json) as RecordingData;
  return {
    ...data,
    level: await loadLevel(data.level, data.words),
    tree: data.tree ? await Tree.load(data.tree) : undefined,
    lastTick: data.firstTick + Math.max(0, data.ticks - 1),
  };
}
