import type { LintedFile } from '../lint.ts';

export function asJson(files: readonly LintedFile[]): string {
  const characters = files.flatMap(({ path, characters }) =>
    characters.map(({ name, game, points }) => ({ name, system: game, file: path, points })),
  );
  const diagnostics = files.flatMap(({ path, diagnostics }) =>
    diagnostics.map(({ range: { start, end }, severity, code, message }) => ({
      file: path,
      line: start.line + 1,
      column: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
      severity,
      code,
      message,
    })),
  );
  return JSON.stringify({ characters, diagnostics }, undefined, 2);
}
