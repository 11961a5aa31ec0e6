import { LIMITS } from '../limits.ts';
import { fold, nearest } from '../names.ts';
import type { Lookup } from '../play/scope.ts';
import { listed } from '../report/numbers.ts';
import { rewriting } from './edits.ts';
import type { Findings } from './findings.ts';
import { type Key, LIKE } from './keys.ts';
import { type Phrase, quoted } from './phrase.ts';
import { type Field, fieldOf, type Sheet, type Stat } from './sheet.ts';

/** The sheets that a `Like:` can name. */
export interface Family {
  /** A sheet comes with the family in which its own `Like:` is looked up. */
  find(name: string, asking: Sheet): Lookup<{ readonly sheet: Sheet; readonly family: Family }>;
  names(): Iterable<string>;
}

/** A sheet, the one that it is like, the one that that is like, and so on. */
export type Lineage = readonly [Sheet, ...Sheet[]];

export function familyOf(sheets: readonly Sheet[]): Family {
  const byName = new Map<string, Sheet>();
  for (const sheet of sheets.toReversed()) if (sheet.name) byName.set(fold(sheet.name.text), sheet);
  const family: Family = {
    find(name) {
      const sheet = byName.get(fold(name));
      return sheet && { found: { sheet, family } };
    },
    names: () => sheets.flatMap(({ name }) => name?.text ?? []),
  };
  return family;
}

/** A broken link further up is reported on the sheet that has it. */
export function lineageOf(sheet: Sheet, family: Family, findings: Findings): Lineage {
  const lineage: [Sheet, ...Sheet[]] = [sheet];
  const at = sheet.like && fieldOf(sheet, LIKE)?.value;
  let last = { sheet, family };
  while (at && last.sheet.like) {
    const lookup = last.family.find(last.sheet.like.text, last.sheet);
    const parent =
      lookup && 'found' in lookup && lookup.found.sheet.rules === sheet.rules ? lookup.found : undefined;
    if (!parent) {
      if (last.sheet === sheet) reportBrokenLink(sheet, at, lookup, family, findings);
      break;
    }
    if (lineage.includes(parent.sheet)) {
      const circle = [...lineage, parent.sheet].map(({ name }) => name?.text).join(' → ');
      if (parent.sheet === sheet)
        findings.error('syntax', at, `A sheet cannot be like itself: ${circle}. Remove one Like: line.`);
      break;
    }
    if (lineage.length > LIMITS.nesting) {
      findings.error(
        'limit',
        at,
        `Like: leads through more than ${LIMITS.nesting} sheets. Name one nearer the first.`,
      );
      break;
    }
    lineage.push(parent.sheet);
    last = parent;
  }
  return lineage;
}

function reportBrokenLink(
  sheet: Sheet,
  at: Phrase,
  lookup: ReturnType<Family['find']>,
  family: Family,
  findings: Findings,
): void {
  const name = sheet.like?.text ?? '';
  if (lookup && 'clash' in lookup) {
    findings.error(
      'duplicate',
      at,
      `${quoted(name)} is defined in ${listed(lookup.clash)}. Rename one of them.`,
    );
  } else if (lookup) {
    findings.error(
      'unknown-name',
      at,
      `${quoted(name)} is a character of another game. Name one of this game.`,
    );
  } else {
    const meant = nearest(
      name,
      [...family.names()].filter((other) => other !== sheet.name?.text),
    );
    const advice = meant ? `Did you mean ${meant}?` : 'Write the name of another sheet.';
    findings.error('unknown-name', at, `There is no character ${quoted(name)}. ${advice}`, () =>
      meant ? [rewriting(at, meant)] : [],
    );
  }
}

export function inheritedField(lineage: Lineage, key: Key): Field | undefined {
  const sheet = lineage.length === 1 ? lineage[0] : lineage.find((each) => fieldOf(each, key));
  return sheet && fieldOf(sheet, key);
}

/** The nearest value of each ability. */
export function inheritedStats(lineage: Lineage): readonly Stat[] {
  if (lineage.length === 1) return lineage[0].stats;
  return [
    ...new Map(lineage.toReversed().flatMap(({ stats }) => stats.map((stat) => [stat.name, stat]))).values(),
  ];
}
