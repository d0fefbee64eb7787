// The recording, as src/replay/recorder.cpp writes it at the end of the page.

/** Whole numbers of varying length, deflated, in base 64. */
export type Packed = string;

/** Lowest x, y and z, then highest. */
export type Box = readonly [number, number, number, number, number, number];
export type Point = readonly [number, number, number];

export interface RecordingData {
  title: string;
  seed: string;
  hash: string;
  /** Above 0 for a run that was resumed. */
  firstTick: number;
  ticks: number;
  tickTimes: TickTimes;
  /** A sentence for each way in which the run was sampled. */
  notices: string[];
  words: string[];
  looks: Look[];
  level: LevelData;
  /** Null if the run kept to an ordinary world's own level. */
  tree: TreeData | null;
}

/** Milliseconds, for each `span` ticks. */
export interface TickTimes {
  span: number;
  mean: number[];
  most: number[];
}

export interface Look {
  type: string;
  /** The item or block that it is, if any. */
  material: string;
  width: number;
  height: number;
}

/** The blocks of an ordinary world, and the entities of every space. */
export interface LevelData {
  blocks: BlocksData;
  /** Named entities, in finer steps of time and space. */
  leads: GroupData;
  crowd: GroupData;
}

export interface GroupData {
  track: TrackData;
  minds: Packed;
}

export interface TrackData {
  /** To a block. */
  steps: number;
  keyEvery: number;
  frames: number;
  index: Packed;
  heads: Packed;
  fields: Packed[];
}

export interface BlocksData {
  /** The first is air. */
  palette: BlockData[];
  sections: Packed;
  changes: Packed;
}

/** Chunks are given by their numbers in `paths`. */
export interface TreeData {
  isOrdinary: boolean;
  paths: Packed;
  /** The anchor of the home space; null if there was no room for its path. */
  home: number | null;
  /** Of the viewpoints, with the best to follow first. */
  journeys: { id: number; lastTick: number; stays: Packed }[];
  blocks: TreeBlocksData;
}

export interface TreeBlocksData {
  reach: Point;
  levels: number;
  palette: BlockData[];
  contents: Packed;
  chunks: Packed;
  changes: Packed;
}

export interface BlockData {
  state: string;
  boxes: Box[];
  fluid?: 'water' | 'lava';
  depth?: number;
}
