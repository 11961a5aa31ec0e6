import type { Entry, RandomTable, Row } from '../../adventure/random-table.ts';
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
      .map(
        ([roll, chance]) =>
          [this.wordsOf(this.rowFor(roll + total(this.modifiers)), (line) => line), chance] as const,
      );
    return wordOdds({ ...survey, results }, this.table.name);
  }

  private pick(dice: TableDice): { roll: number; row: Row } {
    const { die, resolve, modifiers, drawn } = this;
    for (let tries = 0; tries < LIMITS.dice; tries++) {
      const thrown = dice.throwFor(this.table.die, (faces) => rollExpression(die, faces, resolve)).total;
      if (modifiers.length > 0) dice.note({ label: '', roll: thrown, modifiers });
      const roll = thrown + total(modifiers);
      const row = this.rowFor(roll);
      if (!drawn || drawn.size < drawn.add(row.entries).size) return { roll, row };
    }
    throw impossible(`Every row of ${this.table.name} that its die is likely to give has come up.`);
  }

  /** A modifier can push the roll off either end of the table, where it stays on the last row. */
  private rowFor(roll: number): Row {
    const { rows, name } = this.table;
    const modified = total(this.modifiers) !== 0;
    const row =
      rows.find(({ from, to }) => from <= roll && roll <= to) ??
      (modified && rows.every(({ to }) => to < roll)
        ? rows.reduce((a, b) => (b.to > a.to ? b : a))
        : undefined) ??
      (modified && rows.every(({ from }) => from > roll)
        ? rows.reduce((a, b) => (b.from < a.from ? b : a))
        : undefined);
    if (!row) throw new Refusal('table-gap', `${name} has no row for ${figure(roll)}.`);
    return row;
  }

  private wordsOf({ entries }: Row, rolled: (line: string) => string): string {
    const words = (entry: Entry = []): string =>
      entry
        .map((piece) => (typeof piece === 'string' ? piece : rolled(piece.roll)))
        .join('')
        .trim();
    const cells = this.columns
      .map((column) => [this.table.columns[column], words(entries[column])])
      .filter(([, text]) => text);
    return (
      cells
        .map(([header, text]) => (header && this.columns.length > 1 ? `${header}: ${text}` : text))
        .join('; ') || 'Nothing'
    );
  }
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
  if (outer.length === 0) scene.nested = 0;
  if (++scene.nested > LIMITS.dice) {
    throw new Refusal(
      'limit',
      `One entry of a table leads to more than ${LIMITS.dice.toLocaleString('en')} rolls here.`,
    );
  }
  if (outer.length >= LIMITS.nesting) {
    const cause = outer.includes(table.name)
      ? `${table.name} keeps leading back to itself. Give it more rows that end.`
      : `the chain runs from ${outer[0]} to ${table.name}. Shorten it.`;
    throw new Refusal('limit', `Tables roll tables more than ${LIMITS.nesting} deep here: ${cause}`);
  }
  scene.withinTables = [...outer, table.name];
  try {
    const { lines, problems } = scene.grammar.parse(text);
    const [line] = lines;
    if (!line)
      throw new Refusal('syntax', problems[0]?.message ?? 'There is nothing to roll.', {
        line: 0,
        start: 0,
        end: 0,
      });
    return rollPlan(line, planLine(line, scene), dice);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.span) throw error;
    throw new Refusal(error.code, `In ${table.name}, \`${text}\`: ${error.message}`);
  } finally {
    scene.withinTables = outer;
  }
}
