// What the extension and the server say to each other beyond standard LSP.

import type { Edition, Omission } from './core/export/edition.ts';
import type { CellOutcome, LineError } from './core/play/cells.ts';
import type { StageView } from './core/play/stage-view.ts';
import type { Report } from './core/report/report.ts';
import type { Kind } from './core/script/editor/referents.ts';

export type { CellOutcome, Edition, LineError, Omission, StageView };

/** Adventures, and any other Markdown that is opened as a notebook on request. */
export const NOTEBOOK_TYPES = ['rollbook', 'rollbook-markdown'] as const;

/**
 * An adventure as the GM sees it now. A notebook sends the Markdown that saving it would write, so
 * the notebook, the text view and the command line all run the same thing.
 */
export interface AdventureText {
  readonly uri: string;
  readonly text: string;
}

export interface RunParams extends AdventureText {
  /** Which roll cells to run, counting only roll cells, from 0. */
  readonly cells: readonly number[];
  /** The id of a result to roll again, with its seed and in its place, from the one cell's present text. */
  readonly correct?: string;
  /** Several cells were run at once, so played acts are skipped even if only one is a roll cell. */
  readonly together?: boolean;
  /** Fresh unless given. */
  readonly seed?: string;
}

/**
 * A line rolled outside any cell. Nothing is kept, so `act` asks for a cell in its place: for an act
 * of play, and for a test of a group in an adventure that says `failed` or `passed`.
 */
export type QuickRoll =
  | {
      readonly reports: readonly Report[];
      /** What a chip shows after its arrow. */
      readonly value: string;
    }
  | { readonly errors: readonly LineError[] }
  | { readonly act: true };

export interface FileEdits {
  readonly uri: string;
  readonly edits: readonly {
    readonly range: Record<'start' | 'end', { readonly line: number; readonly character: number }>;
    readonly newText: string;
  }[];
}

export interface RenameParams {
  /** Of a file, or of a cell. */
  readonly uri: string;
  readonly position: { readonly line: number; readonly character: number };
  readonly newName: string;
}

export interface RenameEdits extends FileEdits {
  /** Of a cell whose results hold the name: the new text inside each of its `result` fences. */
  readonly results?: readonly string[];
}

export interface NameChange {
  readonly kind: Kind;
  readonly from: string;
  readonly to: string;
}

export interface Renaming {
  readonly change: NameChange;
  /** The files that can hold the name. */
  readonly reach: readonly string[];
}

/** The text of a roll cell, and results that were removed from it. */
export interface RemovedCell {
  readonly text: string;
  readonly fences: string[];
}

/** Requests from the extension: their parameters and their answers. */
export interface Requests {
  /** Can be cancelled; reports its progress against `workDoneToken`. */
  'rollbook/run': [RunParams & { readonly workDoneToken?: string }, readonly CellOutcome[]];
  /** `text` is absent in a file that is no adventure, and `uri` too where no file is open. */
  'rollbook/roll': [Partial<AdventureText> & { readonly line: string }, QuickRoll];
  /** LSP's own rename, which cannot reach a notebook's outputs, and those too. */
  'rollbook/rename': [RenameParams, readonly RenameEdits[] | null];
  'rollbook/renaming': [RenameParams, Renaming | null];
  /** The cells as they would be, had they been in the adventure at the rename. */
  'rollbook/renameRemoved': [
    AdventureText & { readonly change: NameChange; readonly cells: readonly RemovedCell[] },
    readonly RemovedCell[],
  ];
  'rollbook/stage': [AdventureText, StageView];
  'rollbook/handouts': [AdventureText, readonly string[]];
  /** Can be cancelled. */
  'rollbook/export': [
    AdventureText & { readonly edition: Edition; readonly handouts: readonly string[] },
    { readonly page: string; readonly omissions: readonly Omission[]; readonly errors: readonly Omission[] },
  ];
  /** Of a file or a cell, as a page to print. `lines` are where each character starts. */
  'rollbook/statBlocks': [
    { readonly uri: string; readonly edition: Edition },
    { readonly page: string; readonly lines: readonly number[] },
  ];
  'rollbook/games': [
    object,
    readonly { readonly id: string; readonly title: string; readonly roles: readonly string[] }[],
  ];
  /** A legal sheet, by the settings of the campaign at `uri`. */
  'rollbook/newCharacter': [
    { readonly game: string } & Partial<Readonly<Record<'uri' | 'role' | 'name' | 'player', string>>>,
    string,
  ];
  'rollbook/newCampaign': [
    { readonly game: string; readonly title: string },
    readonly { readonly name: string; readonly text: string }[],
  ];
  /** `leftOut` has the reason for each saved result that does not count. */
  'rollbook/updateSheets': [
    AdventureText,
    { readonly files: readonly FileEdits[]; readonly leftOut: readonly string[] },
  ];
}

export type Params<Method extends keyof Requests> = Requests[Method][0];
export type Answer<Method extends keyof Requests> = Requests[Method][1];

/** Requests from the server. */
export interface ServerRequests {
  /** A player's own die. `null` gives up the run. */
  'rollbook/ask': [{ readonly prompt: string; readonly sides: number }, number | null];
  /** Where the server has no file system of its own, as in a browser. */
  'rollbook/readFile': [{ readonly uri: string }, { readonly base64: string } | null];
  'rollbook/readFolder': [
    { readonly uri: string },
    readonly { name: string; folder: boolean; link?: boolean }[] | null,
  ];
}

export interface Notifications {
  /**
   * LSP's notebook sync leaves outputs out, so the extension sends these when they change: for each
   * cell that has any, the text inside each of its `result` fences.
   */
  'rollbook/results': {
    readonly notebook: string;
    readonly cells: readonly { readonly uri: string; readonly results: readonly string[] }[];
  };
}
