import { boundsOf } from '../../dice/bounds.ts';
import { addTo } from '../../lists.ts';
import { foundIn, type Scope } from '../../play/scope.ts';
import { parseScript } from '../../script/parse.ts';
import { type RandomTable, type Row, rollsIn } from '../random-table.ts';
import { dieIn } from './die-column.ts';

const MOST_NAMED = 8;

/** For each row that can come up, the tables that it rolls. */
type Onward = readonly (readonly RandomTable[])[];

/**
 * Those of the tables that can never finish, each with the way by which it comes round again. A table
 * finishes if one of its rows rolls only tables that finish.
 */
export function endlessTables(tables: readonly RandomTable[], scope: Scope): Map<RandomTable, string[]> {
  const onward = new Map<RandomTable, Onward>();
  const reached = new Set(tables);
  for (const table of reached) {
    const rows = reachableRows(table).map((row) => tablesRolled(row, scope));
    for (const next of rows.flat()) reached.add(next);
    onward.set(table, rows);
  }
  const endless = neverFinishing(onward);
  return new Map(
    tables.filter((table) => endless.has(table)).map((table) => [table, round(table, onward, endless)]),
  );
}

function reachableRows({ die, rows }: RandomTable): Row[] {
  const term = dieIn(die)?.term;
  const { low, high } = term ? boundsOf(term) : { low: -Infinity, high: Infinity };
  return rows.filter(({ from, to }) => from <= high && to >= low);
}

function tablesRolled(row: Row, scope: Scope): RandomTable[] {
  return rollsIn(row)
    .flatMap((roll) => parseScript(roll).lines)
    .flatMap(({ odds, main }) => (odds ? [] : (main.slots.table ?? [])))
    .flatMap((name) => foundIn(scope.table(name.text)) ?? []);
}

function neverFinishing(onward: ReadonlyMap<RandomTable, Onward>): Set<RandomTable> {
  const finishing = new Set<RandomTable>();
  const waitingOn = new Map<RandomTable, { table: RandomTable; left: number }[]>();
  for (const [table, rows] of onward) {
    if (rows.length === 0 || rows.some((rolled) => rolled.length === 0)) finishing.add(table);
    for (const rolled of rows) {
      const row = { table, left: rolled.length };
      for (const next of rolled) addTo(waitingOn, next, row);
    }
  }
  for (const table of finishing) {
    for (const row of waitingOn.get(table) ?? []) if (--row.left === 0) finishing.add(row.table);
  }
  return new Set([...onward.keys()].filter((table) => !finishing.has(table)));
}

function round(
  start: RandomTable,
  onward: ReadonlyMap<RandomTable, Onward>,
  endless: Set<RandomTable>,
): string[] {
  const way: RandomTable[] = [];
  let table: RandomTable | undefined = start;
  while (table && !way.includes(table) && way.length < MOST_NAMED) {
    way.push(table);
    table = onward.get(table)?.[0]?.find((next) => endless.has(next));
  }
  return [...way, ...(table ? [table] : [])].map(({ name }) => name);
}
