import { version } from '../../../../package.json';
import { CODES } from '../../core/codes.ts';
import type { Diagnostic } from '../../service/features/diagnostics.ts';
import type { LintedFile } from '../lint.ts';

const LEVELS = { error: 'error', warning: 'warning', information: 'note' } as const;

/** SARIF 2.1.0, with paths from the current folder. */
export function asSarif(files: readonly LintedFile[]): string {
  const rules = Object.entries(CODES).map(([id, { severity, summary, remedy }]) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: `${summary} ${remedy}` },
    help: { text: remedy },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const results = files.flatMap(({ path, diagnostics }) =>
    diagnostics.map((diagnostic) => ({
      ruleId: diagnostic.code,
      ruleIndex: rules.findIndex(({ id }) => id === diagnostic.code),
      level: LEVELS[diagnostic.severity],
      message: { text: diagnostic.message },
      locations: [locationOf(path, diagnostic)],
    })),
  );
  const run = {
    tool: { driver: { name: 'Rollbook', version, rules } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return JSON.stringify(log, undefined, 2);
}

function locationOf(path: string, { range: { start, end } }: Diagnostic): object {
  return {
    physicalLocation: {
      artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/') },
      region: {
        startLine: start.line + 1,
        startColumn: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
      },
    },
  };
}
