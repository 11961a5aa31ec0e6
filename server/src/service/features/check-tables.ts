import { checkTable } from '../../core/adventure/tables/check.ts';
import { endlessTables } from '../../core/adventure/tables/loops.ts';
import type { WrittenTable } from '../../core/adventure/tables/written.ts';
import type { Problem } from '../../core/problem.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import type { Report } from './diagnostics.ts';

const checked = new WeakMap<WrittenTable, readonly Problem[]>();

export function checkTables(scope: DocumentScope, report: Report): void {
  for (const part of scope.document.parts) {
    for (const table of part.outline) {
      if ('level' in table) continue;
      const problems = checked.get(table) ?? checkTable(table);
      checked.set(table, problems);
      for (const problem of problems) report({ part }, problem);
    }
  }
  checkLoops(scope, report);
}

function checkLoops(scope: DocumentScope, report: Report): void {
  const { document } = scope;
  if (!document.rolls().some(({ inline }) => inline)) return;
  const rolling = [...document.tables().values()].flat().filter(({ written }) => rollsTables(written));
  const definitions = new Map(rolling.map((definition) => [definition.table(), definition]));
  for (const [table, way] of endlessTables([...definitions.keys()], scope)) {
    const definition = definitions.get(table);
    if (!definition) continue;
    const message = `${table.name} never ends, as every row rolls on: ${way.join(' → ')}. Give it a row that rolls no table.`;
    report(
      { part: definition.titlePart },
      { code: 'table-loop', severity: 'error', message, span: definition.title.span },
    );
  }
}

function rollsTables({ rows }: WrittenTable): boolean {
  return rows.some(({ contents }) => contents.some((content) => content.includes('`')));
}
