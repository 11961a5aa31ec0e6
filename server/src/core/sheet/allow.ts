import { allowedWords, allowing } from '../consent.ts';
import { nearest } from '../names.ts';
import type { Code, Fix } from '../problem.ts';
import { rewriting } from './edits.ts';
import type { Findings } from './findings.ts';
import { type Phrase, quoted } from './phrase.ts';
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

/** Consent on the name line holds for the whole sheet. */
export function isAllowed({ rows, heading }: Sheet, code: Code, line: number): boolean {
  const allows = (row = rows[line]): boolean =>
    row?.line.comment !== undefined && allowedWords(row.line.comment).some(({ text }) => text === code);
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
  return { title, edits: [allowing(code, line, lines[line] ?? '', rows[line]?.line.comment)], waives: true };
}

/** A misspelled code would silently allow nothing. */
export function checkConsent({ comments }: Sheet, findings: Findings): void {
  for (const comment of comments) {
    const [first] = allowedWords(comment);
    if (first) checkCode({ ...comment, ...first }, findings);
  }
}

function checkCode(at: Phrase, findings: Findings): void {
  const meant = nearest(at.text, ALLOWABLE);
  if (!meant || meant === at.text) return;
  findings.warn('unknown-name', at, `${quoted(at.text)} is not a code. Did you mean ${meant}?`, () => [
    rewriting(at, meant),
  ]);
}
