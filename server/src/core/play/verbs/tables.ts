import { entryText, type RandomTable, type Row } from '../../adventure/random-table.ts';
import type { Expression, Resolve } from '../../dice/expression.ts';
import { parseExpression } from '../../dice/parse.ts';
import { rollExpression } from '../../dice/roll.ts';
import { LIMITS } from '../../limits.ts';
import { type Modifier, total } from '../../modifier.ts';
import { fold } from '../../names.ts';
import { surveyExpression } from '../../odds/survey.ts';
import { changeTo, Refusal } from '../../problem.ts';
import { figure, listed } from '../../report/numbers.ts';
import { wordOdds } from '../../report/odds.ts';
import type { Report } from '../../report/report.ts';
import { type Line, type Name, option, said } from '../../script/syntax.ts';
import { NOWHERE } from '../../text.ts';
import { planExpression } from '../amounts.ts';
import { planLine, rollPlan, valueWords } from '../line.ts';
import { MODIFIERS, modifiersOn, TIMES } from '../options.ts';
import { definedTwice, impossible, unknownName } from '../refusals.ts';
import type { Scene } from '../scene.ts';
import type { TableDice } from '../table-dice.ts';
import { type Inquiry, type Outcome, verb } from '../verb.ts';
import type { Work } from '../work.ts';

const COLUMN = option({ says: 'column {column}', about: 'Reads only this column of the row.' });
const NO_REPEATS = option({
  says: 'no repeats',
  about: 'With `times`: a row that has come up is rolled again.',
});

export const rollTable = verb({
  says: 'table {table}',
  about: 'Rolls on a random table, and rolls the inline rolls in the entry that comes up.',
  options: [COLUMN, NO_REPEATS, ...MODIFIERS],
  rolls: true,
  plan({ table }, scene, line) {
    const draw = new Draw(findTable(scene, table), scene, line);
    return { run: (dice) => draw.roll(dice), odds: (inquiry) => draw.odds(inquiry) };
  },
});

function findTable({ scope }: Scene, name: Name): RandomTable {
  const lookup = scope.table(name.text);
  if (lookup && 'clash' in lookup) throw definedTwice(name, lookup.clash);
  if (lookup) return lookup.found;
  const advice = 'A table is named by the heading above it.';
  throw unknownName(name, `No table is named ${name.text}.`, scope.tableNames(), advice, (meant) =>
    name.quoted || /[,+]/.test(meant) ? `"${meant}"` : meant,
  );
}

/** One line's rolls on one table. */
class Draw {
  private readonly die: Expression;
  private readonly resolve: Resolve;
  private readonly modifiers: readonly Modifier[];
  private readonly columns: readonly number[];
  /** The rows that have come up, where they may not repeat. */
  private readonly drawn: Set<Row['entries']> | undefined;

  constructor(
    private readonly table: RandomTable,
    private readonly scene: Scene,
    line: Line,
  ) {
    const { expression } = parseExpression(table.die, { names: false });
    if (!expression) throw impossible(`${table.name} has a die that cannot be rolled: ${table.die}.`);
    this.die = expression;
    this.resolve = planExpression(scene, expression);
    this.modifiers = modifiersOn(line);
    this.columns = chosenColumns(table, said(line, COLUMN)?.column);
    this.drawn = said(line, NO_REPEATS) && new Set();
    const rows = new Set(table.rows.map(({ entries }) => entries)).size;
    const times = said(line, TIMES);
    if (this.drawn && times && times.number > rows) {
      const fix = changeTo(times.span, `${rows} times`);
      const message = `${table.name} has only ${rows} rows to draw without repeats.`;
      throw new Refusal('impossible', message, times.span, () => [fix]);
    }
  }

  roll(dice: TableDice): Outcome {
    const { roll, row } = this.pick(dice);
    const head = dice.report('');
    const parts: Report[] = [];
    const words = this.wordsOf(row, (line) => {
      const outcome = rollWithin(this.table, line, this.scene, dice);
      parts.push({ ...outcome.report, outcome: `${line} → ${outcome.report.outcome}` });
      return valueWords(outcome);
    });
    const report = { ...head, outcome: words, ...(parts.length > 0 && { parts }) };
    return { report, value: words, data: { total: roll, entry: words } };
  }

  *odds(inquiry: Inquiry): Work<Outcome> {
    const survey = yield* surveyExpression(this.die, this.resolve, inquiry);
    const results = survey.results
      .toSorted(([a], [b]) => a - b)
      .map(([roll, chance]) => [this.wordsOf(this.rowFor(roll + total(this.modifiers))), chance] as const);
    return wordOdds({ ...survey, results }, this.table.name);
  }

  private pick(dice: TableDice): { roll: number; row: Row } {
    const { die, resolve, modifiers, drawn } = this;
    for (let tries = 0; tries < LIMITS.dice; tries++) {
      const thrown = dice.throwFor(this.table.die, (faces) => rollExpression(die, faces, resolve)).total;
      if (modifiers.length > 0) dice.note({ label: '', roll: thrown, modifiers });
      const roll = thrown + total(modifiers);
      const row = this.rowFor(roll);
      if (drawn?.has(row.entries)) continue;
      drawn?.add(row.entries);
      return { roll, row };
    }
    throw impossible(`Every row of ${this.table.name} that its die is likely to give has come up.`);
  }

  private rowFor(roll: number): Row {
    const { rows, name } = this.table;
    const isModified = total(this.modifiers) !== 0;
    const row =
      rows.find(({ from, to }) => from <= roll && roll <= to) ??
      (isModified ? lastRowPassed(rows, roll) : undefined);
    if (!row) throw new Refusal('table-gap', `${name} has no row for ${figure(roll)}.`);
    return row;
  }

  private wordsOf({ entries }: Row, roll?: (line: string) => string): string {
    const cells = this.columns.flatMap((column) => {
      const words = entryText(entries[column] ?? [], roll).trim();
      const header = this.columns.length > 1 && this.table.columns[column];
      if (words === '') return [];
      return header ? `${header}: ${words}` : words;
    });
    return cells.join('; ') || 'Nothing';
  }
}

/** A modifier can push a roll off either end of a table, where it stays on the last row. */
function lastRowPassed(rows: readonly Row[], roll: number): Row | undefined {
  if (rows.every(({ to }) => to < roll)) return rows.reduce((a, b) => (b.to > a.to ? b : a));
  if (rows.every(({ from }) => from > roll)) return rows.reduce((a, b) => (b.from < a.from ? b : a));
  return undefined;
}

function chosenColumns({ name, columns }: RandomTable, wanted: Name | undefined): number[] {
  if (!wanted) return [...columns.keys()];
  const index = columns.findIndex((header) => fold(header) === fold(wanted.text));
  if (index >= 0) return [index];
  const headers = columns.filter(Boolean);
  throw unknownName(
    wanted,
    `${name} has no column ${wanted.text}.`,
    headers,
    headers.length > 0 ? `Write ${listed(headers, 'or')}.` : '',
  );
}

/** An inline roll in an entry. Its errors are put on the `table` line, since its own places mean nothing there. */
function rollWithin(table: RandomTable, text: string, scene: Scene, dice: TableDice): Outcome {
  const outer = scene.withinTables;
  scene.nested = outer.length === 0 ? 1 : scene.nested + 1;
  requireEnd(table, scene);
  scene.withinTables = [...outer, table.name];
  try {
    const {
      lines: [line],
      problems: [problem],
    } = scene.grammar.parse(text);
    if (!line) throw new Refusal('syntax', problem?.message ?? 'There is nothing to roll.', NOWHERE);
    return rollPlan(line, planLine(line, scene), dice);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.span) throw error;
    throw new Refusal(error.code, `In ${table.name}, \`${text}\`: ${error.message}`);
  } finally {
    scene.withinTables = outer;
  }
}

function requireEnd({ name }: RandomTable, { withinTables, nested }: Scene): void {
  if (nested > LIMITS.dice) {
    const most = LIMITS.dice.toLocaleString('en');
    throw new Refusal('limit', `One entry of a table leads to more than ${most} rolls here.`);
  }
  if (withinTables.length < LIMITS.nesting) return;
  const cause = withinTables.includes(name)
    ? `${name} keeps leading back to itself. Give it more rows that end.`
    : `the chain runs from ${withinTables[0]} to ${name}. Shorten it.`;
  throw new Refusal('limit', `Tables roll tables more than ${LIMITS.nesting} deep here: ${cause}`);
}
