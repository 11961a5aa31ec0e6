import { withoutMark } from '../../core/edits.ts';
import type { Severity } from '../../core/problem.ts';
import { counted } from '../../core/report/numbers.ts';
import { splitLines } from '../../core/text.ts';
import type { Finding } from '../../service/features/run-unrolled.ts';
import type { LintedFile } from '../lint.ts';
import { type Colors, colorsOf, inform, printable } from '../terminal.ts';

const TINTS = { error: 'red', warning: 'yellow', information: 'cyan' } as const;
const WIDEST = 120;

export function asText(files: readonly LintedFile[]): string {
  const colors = colorsOf(process.stdout);
  const shown = files.flatMap(({ path, text, diagnostics }) => showFindings(path, text, diagnostics, colors));
  return [...shown, colors.bold(summary(files))].join('\n\n');
}

/** On standard error, where they stay out of what a command prints. */
export function tellFindings(path: string, text: string, findings: readonly Finding[]): void {
  for (const shown of showFindings(path, text, findings, colorsOf(process.stderr))) inform(shown);
}

/** Each with its place, as editors and terminals link it, and the line with the fault underlined. */
function showFindings(path: string, text: string, findings: readonly Finding[], colors: Colors): string[] {
  const lines = findings.length > 0 ? splitLines(withoutMark(text)) : [];
  return findings.map((finding) => {
    const { range, severity, code, message } = finding;
    const place = `${printable(path)}:${range.start.line + 1}:${range.start.character + 1}:`;
    const kind = colors[TINTS[severity]](`${severity}:`);
    const head = `${colors.bold(place)} ${kind} ${printable(message)}${code ? colors.dim(` [${code}]`) : ''}`;
    const line = lines[range.start.line];
    return line ? `${head}\n${excerpt(line, finding, colors)}` : head;
  });
}

function excerpt(line: string, { range: { start, end }, severity }: Finding, colors: Colors): string {
  const from = line.length > WIDEST ? Math.max(0, start.character - WIDEST / 4) : 0;
  const shown = printable(line.slice(from, from + WIDEST));
  const before = shown.slice(0, start.character - from);
  const fault = shown.slice(before.length, end.line === start.line ? end.character - from : undefined);
  const number = String(start.line + 1).padStart(4);
  const marks = colors[TINTS[severity]]('^'.repeat(Math.max(1, blank(fault).length)));
  return `${colors.dim(`${number} |`)} ${shown}\n${colors.dim(`${' '.repeat(number.length)} |`)} ${blank(before)}${marks}`;
}

/** As wide on a terminal as the text is. */
function blank(text: string): string {
  return text
    .replace(/\p{M}/gu, '')
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu, '  ')
    .replace(/[^\t]/gu, ' ');
}

function summary(files: readonly LintedFile[]): string {
  const diagnostics = files.flatMap((file) => file.diagnostics);
  const count = (severity: Severity, noun: string): string[] => {
    const many = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return many > 0 ? [counted(many, noun)] : [];
  };
  const found = [...count('error', 'error'), ...count('warning', 'warning'), ...count('information', 'note')];
  const characters = files.reduce((sum, file) => sum + file.characters.length, 0);
  return `Checked ${counted(characters, 'character')} in ${counted(files.length, 'file')}: ${found.join(', ') || 'no problems'}.`;
}
