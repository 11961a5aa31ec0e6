import { castOf, scriptsIn } from '../../core/export/cast.ts';
import { errorsOf } from '../../core/play/cells.ts';
import { rehearsalOf } from '../../core/play/check.ts';
import { isTest, usesLastTest } from '../../core/play/last-test.ts';
import { type CellRun, type Failure, isAct, needsScope, runLines } from '../../core/play/run.ts';
import type { Scope } from '../../core/play/scope.ts';
import { withSuggestions } from '../../core/script/mending/fixes.ts';
import { parseScript } from '../../core/script/parse.ts';
import type { AdventureText, QuickRoll } from '../../protocol.ts';
import { type Audience, drive, freshSeed } from '../drive.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { playNeedsNames } from './run.ts';

/** With a `text`, the lines are rolled on that adventure's state of play. */
export interface RollRequest extends Partial<AdventureText> {
  readonly lines: string;
  readonly seed?: string;
  readonly faces?: readonly number[];
}

export type Rolled = CellRun | Failure;

/** It belongs to the workspace's campaign, as any unsaved file does. */
export const NO_FILE = 'untitled:roll';

const NO_NAMES: Scope = {
  character: () => undefined,
  table: () => undefined,
  characterNames: () => [],
  tableNames: () => [],
  players: () => [],
};

export async function roll(workspace: Workspace, request: RollRequest, audience: Audience): Promise<Rolled> {
  const { uri = NO_FILE, text = '', lines, seed = freshSeed(), faces } = request;
  const document = workspace.draft(uri, text);
  const script = parseScript(lines);
  const needsNames = needsScope(script) || playNeedsNames(document);
  const scope = needsNames ? await workspace.scopeOf(document) : NO_NAMES;
  const results = document.results();
  const rolled = await drive(
    runLines({ text: lines, results, seed, faces }, scope),
    audience,
    workspace.host,
  );
  if (!('problems' in rolled)) return rolled;
  // `Brad hits Orc` reads as the name of a value, and only the campaign can tell what was meant.
  const lacksName = rolled.problems.some(({ code }) => code === 'unknown-name');
  const rehearsal = rehearsalOf([script], lacksName ? await workspace.scopeOf(document) : scope, results);
  return { problems: withSuggestions(lines, rolled.problems, rehearsal) };
}

export async function quickRoll(
  workspace: Workspace,
  request: RollRequest,
  audience: Audience,
): Promise<QuickRoll> {
  const script = parseScript(request.lines);
  // Told before rolling where it can be, so that no player is asked for a die twice.
  if (isAct(script) || (isTest(script) && (await keepsTests(workspace, request)))) return { act: true };
  const rolled = await roll(workspace, request, audience);
  if ('problems' in rolled) return { errors: errorsOf(rolled) };
  if (rolled.act || (rolled.changes?.tested && (await keepsTests(workspace, request)))) return { act: true };
  return {
    reports: rolled.lines.map(({ report }) => report),
    value: rolled.lines.map(({ value }) => value).join(', '),
  };
}

/** Whether the adventure says `failed` or `passed`, be it only in a table of the campaign that it rolls. */
async function keepsTests(workspace: Workspace, { uri = NO_FILE, text = '' }: RollRequest): Promise<boolean> {
  const scope = await workspace.scopeOf(workspace.draft(uri, text));
  const own = scope.document.scripts();
  return own.some(usesLastTest) || castOf(own, '', scope).tables.flatMap(scriptsIn).some(usesLastTest);
}
