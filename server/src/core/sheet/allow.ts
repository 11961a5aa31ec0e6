import { nearest } from '../names.ts';
import type { Code, Fix } from '../problem.ts';
import { replacing } from '../text.ts';
import { rewriting } from './edits.ts';
import type { Findings } from './findings.ts';
import type { Line } from './line.ts';
import { type Piece, quoted } from './phrase.ts';
import type { Sheet } from './sheet.ts';

/** What a GM can consent to. A line that cannot be read is not among them. */
const ALLOWABLE: readonly Code[] = [
  'over-budget',
  'unspent',
  'ability-range',
  'skill-cap',
  'skill-count',
  'free-skills',
  'str-minimum',
  'cost-mismatch',
  'stat-mismatch',
  'unknown-name',
  'duplicate',
];

const ALLOW = /\/\/ *allow\b:?/i;

/** The words after `// allow`: codes, and perhaps a reason. */
function allowedWords({ comment }: Line): Piece[] {
  const allow = comment && ALLOW.exec(comment.text);
  if (!comment || !allow) return [];
  const from = allow.index + allow[0].length;
  return [...comment.text.slice(from).matchAll(/[\w-]+/g)].map(({ 0: word, index }) => {
    const start = comment.start + from + index;
    return { text: word.toLowerCase(), start, end: start + word.length };
  });
}

/** Consent on the name line holds for the whole sheet. */
export function isAllowed({ rows, heading }: Sheet, code: Code, line: number): boolean {
  const allows = (row = rows[line]): boolean =>
    row?.line.comment !== undefined && allowedWords(row.line).some(({ text }) => text === code);
  return (allows() || allows(rows[heading.line])) && ALLOWABLE.includes(code);
}

export function consentFixes(sheet: Sheet, code: Code, line: number): Fix[] {
  if (!ALLOWABLE.includes(code)) return [];
  const whole = consent(sheet, code, sheet.heading.line, `Allow ${code} on this sheet`);
  return line === sheet.heading.line
    ? [whole]
    : [consent(sheet, code, line, `Allow ${code} on this line`), whole];
}

function consent({ rows, lines }: Sheet, code: Code, line: number, title: string): Fix {
  const row = rows[line];
  const first = row && allowedWords(row.line)[0];
  if (first)
    return { title, edits: [replacing({ line, start: first.start, end: first.start }, `${code}, `)] };
  const typed = lines[line] ?? '';
  return {
    title,
    edits: [replacing({ line, start: typed.trimEnd().length, end: typed.length }, `  // allow ${code}`)],
  };
}

/** A misspelled code would silently allow nothing. */
export function checkConsent({ rows, lines }: Sheet, findings: Findings): void {
  for (let line = 0; line < rows.length; line++) {
    const row = rows[line];
    const first = row?.line.comment && allowedWords(row.line)[0];
    const meant = first && nearest(first.text, ALLOWABLE);
    if (!first || !meant || meant === first.text) continue;
    const at = { ...first, line, lines };
    findings.warn('unknown-name', at, `${quoted(at.text)} is not a code. Did you mean ${meant}?`, () => [
      rewriting(at, meant),
    ]);
  }
}
