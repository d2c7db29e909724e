export interface DroppedFile {
  /** Its folders and its name, joined by "/". */
  path: string;
  /** Empty if the file cannot be read. */
  fingerprint: string;
}

export interface KnownMaterial {
  name: string;
  fingerprint?: string;
}

export interface KnownVideo {
  id: number;
  name: string;
  fileName?: string;
  fileFolder?: string;
  /** Of the file that it was added from, and of one that has replaced it. Empty for a video from release 0.1.0. */
  fingerprints: string[];
  hasCaptions: boolean;
  material: KnownMaterial[];
}

export interface KnownModule {
  id: number;
  name: string;
  importName?: string;
  videos: KnownVideo[];
  material: KnownMaterial[];
}

export interface KnownRecording {
  id: number;
  fingerprint?: string;
  hasCaptions: boolean;
  isInBin: boolean;
}

/** A video's id, or the dropped file that will become the video. */
export type VideoRef = number | DroppedFile;

/** A module goes by its number, counted from 1. A number past the last stands for a module that is yet to be made. */
export type Target =
  { kind: 'module'; number: number } | { kind: 'video'; video: VideoRef } | { kind: 'workbook' } | { kind: 'calls' };

/** An audio file can be a lesson or material, and `as` says which. */
export type Choice = (Target & { as?: Role }) | { kind: 'out' };

/** What the coach has corrected. */
export interface Choices {
  /** A module's number for a folder, or null to leave the folder out. */
  folders?: ReadonlyMap<string, number | null>;
  files?: ReadonlyMap<DroppedFile, Choice>;
  /** The one dropped folder is no module, but holds the modules. */
  unwraps?: boolean;
}

export interface Situation {
  /** In the order in which the folders' numbers count them. */
  modules: KnownModule[];
  workbook?: KnownMaterial;
  /** The number of the module onto which the coach dropped the files. The command has none, and replaces nothing. */
  openModule?: number;
  /** The numbers of the modules in the package that the coach has open, in its order. */
  openPackage?: number[];
  /** The `keyOfFile` of each file that is being uploaded. */
  onTheirWay?: ReadonlySet<string>;
  /** Top-level folders, so that one with no files still names its module. */
  folderNames?: string[];
  choices?: Choices;
}

export type FolderProblem = 'no-module' | 'number-zero' | 'same-number' | 'taken' | 'holds-modules' | 'chosen';

export type Reason =
  | FolderProblem
  | 'system-file'
  | 'unknown-type'
  | 'subfolder'
  | 'on-its-way'
  | 'changed'
  | 'maybe-known'
  | 'duplicate'
  | 'is-material'
  | 'sound-of-video'
  | 'in-bin'
  | 'no-video'
  | 'several-videos'
  | 'video-left-out';

/** `video` is any file that becomes a lesson, audio too. */
export type Role = 'video' | 'captions' | 'material';

/** A dropped file and what its path says about it. */
export interface Located<F extends DroppedFile = DroppedFile> {
  file: F;
  fileName: string;
  /** Absent for a type of file that is only taken when the coach says so. */
  role?: Role;
  /** The folder that stands for a module. Empty if the file is in none. */
  folder: string;
  /** The folders between that one and the file, but for those like "PDFs" that only sort files by type. */
  below: string[];
  isSortedByType: boolean;
}

/** `known` is in the academy already, at `target`. */
export type Verdict =
  | { outcome: 'new' | 'replaces' | 'known'; target: Target }
  | { outcome: 'left-out'; reason: Reason; /** The video that has this file's name. */ namesake?: number };

/** `name` is a video's title, or the name under which material is stored. */
export type Entry<F extends DroppedFile = DroppedFile> = Located<F> & Verdict & { name: string };

export interface PlannedFolder {
  name: string;
  module?: number;
  problem?: FolderProblem;
  /** The other folder that wants the same module. */
  rival?: string;
  /** Set if the folder newly becomes the module's own. A module with no name takes this one. */
  title?: string;
}

export interface Plan<F extends DroppedFile = DroppedFile> {
  folders: PlannedFolder[];
  /** One for each file, or several if captions or material go to several videos. A video precedes what belongs to it. */
  entries: Entry<F>[];
  /** For each module that gets videos, the order of all its videos afterwards. */
  lineUps: Map<number, VideoRef[]>;
}
