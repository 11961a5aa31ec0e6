import { digest } from '../dice/seeded.ts';
import { fold } from '../names.ts';
import { parseScript, type Script } from '../script/parse.ts';
import { inOrderOfPlay } from './history.ts';
import { replay } from './replay.ts';
import { RESULT_VERSION, type Result } from './result.ts';
import { type CellRun, type Failure, nextPlace, runScript } from './run.ts';
import type { Scene } from './scene.ts';
import type { Scope } from './scope.ts';
import { sheetsHolding } from './taken-in.ts';
import type { Work } from './work.ts';

export interface RollCell {
  readonly text: string;
  readonly results: readonly Result[];
  /** It has a result that cannot be read or has come away from it, and which may have been an act. */
  readonly damaged?: boolean;
}

export interface CellsRequest {
  /** All the roll cells of the adventure. */
  readonly cells: readonly RollCell[];
  /** Indexes into `cells`, in the order to run them. */
  readonly chosen: readonly number[];
  readonly seed: string;
  /** The id of a result of the one chosen cell, to roll again with its seed and in its place. */
  readonly correct?: string;
  /** They were run as one of several, as by Run All, even if only one of those was a roll cell. */
  readonly together: boolean;
}

export interface LineError {
  /** Within the cell, from 0. */
  readonly line: number;
  readonly message: string;
}

export type CellOutcome = { readonly cell: number } & (
  | {
      readonly result: Result;
      /** The ids of the cell's earlier results that this one takes the place of. */
      readonly replaces: readonly string[];
    }
  /** The cell changed nothing, and the cells after it were not run. */
  | { readonly errors: readonly LineError[] }
  | { readonly skipped: Skip }
);

type Skip = 'played' | 'damaged' | 'empty';

/** Runs cells on the present state of play, and never erases play in doing so. */
export function* runCells(request: CellsRequest, scope: Scope): Work<CellOutcome[]> {
  const { cells, chosen, correct, together } = request;
  const saved = cells.flatMap(({ results }) => results);
  if (correct !== undefined) return [yield* correctResult(request, saved, scope)];

  const outcomes: CellOutcome[] = [];
  let { state } = replay(saved, scope);
  let place = nextPlace(saved);
  for (const cell of chosen) {
    const { text = '', results = [], damaged } = cells[cell] ?? {};
    const script = parseScript(text);
    const skipped = (together && whyPlayed(results, damaged)) || (isEmpty(script) && 'empty');
    if (skipped) {
      outcomes.push({ cell, skipped });
      continue;
    }
    const seed = digest(request.seed, place);
    const run = yield* runScript(script, state, { seed });
    if ('problems' in run) return [...outcomes, { cell, errors: errorsOf(run) }];
    const result = withOwnId(toResult({ id: digest(seed, text), place: place++, seed }, run), run.after);
    outcomes.push({ cell, result, replaces: results.filter(({ act }) => !act).map(({ id }) => id) });
    state = run.after;
    yield { progress: outcomes.length / chosen.length, doing: 'Running cells' };
  }
  return outcomes;
}

function whyPlayed(results: readonly Result[], damaged = false): Skip | undefined {
  if (damaged) return 'damaged';
  return results.some(({ act }) => act) ? 'played' : undefined;
}

function isEmpty({ lines, problems }: Script): boolean {
  return lines.length + problems.length === 0;
}

/**
 * One seed would give one id in every copy of an adventure, and a sheet that holds the id would ignore
 * the result. So only a result that changed the very same things keeps it, and only until a sheet has it.
 */
function withOwnId(result: Result, scene: Scene): Result {
  let id = result.changes ? digest(result.id, JSON.stringify(result.changes)) : result.id;
  while (sheetsHolding(scene, result, [id]).length > 0) id = digest(id);
  return { ...result, id };
}

function* correctResult(
  { cells, chosen, correct }: CellsRequest,
  saved: Result[],
  scope: Scope,
): Work<CellOutcome> {
  const [cell = 0] = chosen;
  const played = inOrderOfPlay(saved);
  const at = played.findIndex(({ id }) => id === correct);
  const old = played[at];
  if (!old) return refused(cell, 'This cell no longer has the result that was to be corrected.');

  const script = parseScript(cells[cell]?.text ?? '');
  if (isEmpty(script)) return { cell, skipped: 'empty' };
  const now = replay(played, scope).state;
  const later = played.slice(at + 1);
  const before = objection(now, old, later);
  if (before) return refused(cell, before);

  const { state } = replay(played.slice(0, at), scope);
  state.reserved = new Set(laterCopies(later, old));
  const run = yield* runScript(script, state, old);
  if ('problems' in run) return { cell, errors: errorsOf(run) };
  const result = toResult(old, run);
  // The new text may name someone whom the old did not.
  const after = objection(now, result, later);
  return after ? refused(cell, after) : { cell, result, replaces: [old.id] };
}

/** A sheet that has taken in this result or a later one no longer says how things stood before it. */
function objection(scene: Scene, result: Result, later: readonly Result[]): string | undefined {
  const [holder] = sheetsHolding(scene, result, [result.id]);
  if (holder) return `${holder}'s sheet has taken this result in. Correct the sheet instead.`;
  const laterIds = later.map(({ id }) => id);
  const [ahead] = sheetsHolding(scene, result, laterIds);
  if (!ahead) return undefined;
  return `${ahead}'s sheet has taken in later results, so this one cannot be rolled as things stood then. Run the cell again instead.`;
}

/** The copies that later results brought on, whose names a corrected count must not take. */
function laterCopies(later: readonly Result[], corrected: Result): string[] {
  const copies = ({ changes }: Result): string[] =>
    (changes?.characters ?? []).filter(({ of }) => of !== undefined).map(({ who }) => fold(who));
  const own = new Set(copies(corrected));
  return later.flatMap(copies).filter((name) => !own.has(name));
}

function toResult({ id, place, seed }: Pick<Result, 'id' | 'place' | 'seed'>, run: CellRun): Result {
  const { act, changes, answers, after, lines } = run;
  return {
    v: RESULT_VERSION,
    id,
    place,
    seed,
    ...(act && { act }),
    ...(changes && { changes }),
    ...(after.read.size > 0 && { read: [...after.read] }),
    ...(answers.length > 0 && { answers: [...answers] }),
    reports: lines.map(({ report }) => report),
  };
}

export function errorsOf({ problems }: Failure): LineError[] {
  return problems.map(({ span, message }) => ({ line: span.line, message }));
}

/** An error of the whole cell. */
export function refused(cell: number, message: string): CellOutcome {
  return { cell, errors: [{ line: 0, message }] };
}
