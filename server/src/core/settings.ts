import { toJsonSchema } from '@valibot/to-json-schema';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import * as v from 'valibot';
import { GAMES } from './games.ts';
import { LIMITS } from './limits.ts';
import { nearest } from './names.ts';
import type { Problem } from './problem.ts';
import { listed } from './report/numbers.ts';
import { quoted } from './sheet/phrase.ts';
import type { Rulebook, SheetRules } from './sheet/rules.ts';
import { group } from './sheet/schema.ts';
import { replacing, type Span, splitLines } from './text.ts';

/** What a campaign's `rollbook.json` says. */
export class Settings {
  private readonly rulebooks = new Map<SheetRules, Rulebook>();

  constructor(private readonly byGame: Readonly<Record<string, unknown>>) {}

  rulebook(rules: SheetRules): Rulebook {
    const rulebook = this.rulebooks.get(rules) ?? rules.rulebook(this.byGame[rules.game]);
    this.rulebooks.set(rules, rulebook);
    return rulebook;
  }
}

export const DEFAULT_SETTINGS = new Settings({});

function settingsSchema(): v.GenericSchema<unknown, Record<string, unknown>> {
  const games = Object.fromEntries(GAMES.map(({ id, sheets }) => [id, sheets.schema]));
  return group('The settings of a Rollbook campaign.', { $schema: v.optional(v.string()), ...games });
}

/** The checks of entries in a sheet's notation have no counterpart in JSON Schema, and are left out. */
export function settingsJsonSchema(): object {
  const schema = toJsonSchema(settingsSchema(), { typeMode: 'output', ignoreActions: ['check'] });
  return { ...schema, title: 'Rollbook campaign settings', allowComments: true, allowTrailingCommas: true };
}

/** A setting that is wrong is reported and keeps its default. The others hold. */
export function parseSettings(text: string): { settings: Settings; problems: Problem[] } {
  if (isTooDeep(text)) {
    const problem = problemAt(text, { offset: 0, length: 1 }, 'These settings are nested too deeply.');
    return { settings: DEFAULT_SETTINGS, problems: [problem] };
  }
  const errors: ParseError[] = [];
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, options);
  const problems = errors.slice(0, 1).map((error) => problemAt(text, error, syntaxMessage(error)));
  if (!tree) return { settings: DEFAULT_SETTINGS, problems };
  const schema = settingsSchema();
  const data: unknown = getNodeValue(tree);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const result = v.safeParse(schema, data, { abortPipeEarly: true });
    if (result.success) return { settings: new Settings(result.output), problems };
    // A later round sees lists with entries taken out, but finds only unknown keys, whose places still hold.
    problems.push(...result.issues.slice(0, MOST_ROUNDS).map((issue) => problemOf(text, tree, issue)));
    if (!result.issues.toReversed().every(drop)) break;
  }
  return { settings: DEFAULT_SETTINGS, problems };
}

/** The schema reports one unknown key of a group at a time. */
const MOST_ROUNDS = 100;

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Takes out the value that an issue is about. There is nothing to take out if it is the whole file. */
function drop(issue: v.BaseIssue<unknown>, index: number, issues: readonly v.BaseIssue<unknown>[]): boolean {
  const step = issue.path?.at(-1);
  if (step?.type === 'object') Reflect.deleteProperty(step.input, step.key);
  const previous = issues[index - 1]?.path?.at(-1);
  const isRepeat = previous?.input === step?.input && previous?.key === step?.key;
  if (step?.type === 'array' && Array.isArray(step.input) && !isRepeat) step.input.splice(step.key, 1);
  return step !== undefined;
}

function problemOf(text: string, tree: Node, issue: v.BaseIssue<unknown>): Problem {
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const node = findNodeAtLocation(tree, path) ?? tree;
  if (issue.expected !== 'never') return problemAt(text, node, issue.message);
  const name = String(path.at(-1));
  const known = keysAt(path.slice(0, -1));
  const meant = nearest(name, known);
  const advice = meant ? `Did you mean "${meant}"?` : `Here there are ${listed(known.map(quoted))}.`;
  const key = node.parent?.children?.[0] ?? node;
  const problem = problemAt(text, key, `${quoted(name)} is not a setting. ${advice}`);
  if (!meant) return problem;
  const fix = { title: `Change to ${meant}`, edits: [replacing(problem.span, `"${meant}"`)] };
  return { ...problem, fixes: () => [fix] };
}

/** The defaults have every setting, so they tell which keys a group takes. */
function keysAt(path: readonly (string | number)[]): string[] {
  let settings: unknown = v.parse(settingsSchema(), {});
  for (const key of path) settings = Reflect.get(Object(settings), key);
  return Object.keys(Object(settings));
}

function syntaxMessage({ error }: ParseError): string {
  const fault = printParseErrorCode(error)
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();
  return `This is not JSON: ${fault}. Settings look like { "rip": { "budget": 25 } }.`;
}

function problemAt(
  text: string,
  { offset, length }: { offset: number; length: number },
  message: string,
): Problem {
  const before = splitLines(text.slice(0, offset));
  const start = before.at(-1)?.length ?? 0;
  const [words = ''] = splitLines(text.slice(offset, offset + length));
  const span: Span = { line: before.length - 1, start, end: start + words.length };
  return { code: 'settings', severity: 'error', message, span };
}
