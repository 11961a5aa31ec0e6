import { Catalog, keyOf } from '../../catalog.ts';
import { nearest } from '../../names.ts';
import { doubt, type Fault, mismatch } from '../../sheet/findings.ts';
import { type Leveled, readLeveled } from '../../sheet/leveled.ts';
import { type Piece, pieceOf, quoted } from '../../sheet/phrase.ts';
import type { Skill, SkillKind } from '../character.ts';
import {
  CATEGORIES,
  FIRING,
  GUNS,
  MELEE,
  type NamedSkill,
  nameSkill,
  splitSpecializations,
  THROWN,
} from '../skill-table.ts';
import { DODGE, familyKey, isStyle, WEAPONS } from '../weapon-table.ts';

/** A line of Skills, as far as it can be read without the rest of the sheet. */
export interface SkillEntry {
  readonly written: Leveled;
  /** Absent if the line has no level. */
  readonly skill?: Skill;
  readonly kind?: SkillKind;
  /** The same for all lines of one skill. */
  readonly key: string;
  /** The specializations, each as the family that it covers. */
  readonly families: readonly string[];
  /** What no other line of a sheet may also give: the skill in each specialization. */
  readonly aspects: readonly string[];
  readonly identity: string;
  readonly faults: readonly Fault[];
}

/** Real skills that happen to be a slip away from the book's. */
const OTHER_SKILLS = new Set(
  'hiding dealing hearing heating hiring filing wiring cracking skimming aerobatics sealing speaking shouting trick truck rite maths mythos'.split(
    ' ',
  ),
);

/** What other games call the skills of a fight. Under these names they would be paid for and never used. */
const FOR_FIGHTING = new Catalog([
  { name: 'Firing(bow)', aliases: ['Archery', 'Archer', 'Marksmanship', 'Ranged', 'Ranged combat'] },
  {
    name: 'Melee(sword)',
    aliases: ['Swordsmanship', 'Swordplay', 'Sword fighting', 'Fencing', 'Fighting', 'Combat'],
  },
]);

export function readSkill(text: string, skills: Catalog<SkillKind>): SkillEntry {
  const written = readLeveled(text);
  const { category: bracketed, words } = sortBrackets(written, skills);
  const named = nameSkill(
    written.name.text,
    words.flatMap(({ text }) => splitSpecializations(text)),
    skills,
  );
  const { name, kind, specializations } = named;
  const category = bracketed
    ? (CATEGORIES.find(bracketed.text)?.name ?? keyOf(bracketed.text))
    : named.category;
  const faults = [...written.faults, ...specializationDoubts(text, named, words)];
  if (bracketed && kind?.category && category !== kind.category) {
    faults.push(
      mismatch(
        bracketed,
        `${kind.name} is in the category ${kind.category} by the table, not ${bracketed.text}.`,
        kind.category,
      ),
    );
  }
  if (!kind && !bracketed) faults.push(...nameDoubts(written.name, named, skills));
  const key = keyOf(name);
  const families = specializations.map(familyKey);
  const skill = written.level && { name, level: Number(written.level.text), category, specializations };
  return {
    written,
    skill,
    kind,
    key,
    families,
    aspects: families.length > 0 ? families.map((family) => `${key} ${family}`) : [key],
    identity: families.length > 0 ? `${key}${families.toSorted().join(',')}` : key,
    faults,
  };
}

/** Round brackets before the level hold specializations, or as in the book's list, the category. After it they are remarks. */
function sortBrackets(
  { name, brackets, level }: Leveled,
  skills: Catalog<SkillKind>,
): { category?: Piece; words: Piece[] } {
  let category: Piece | undefined;
  const words: Piece[] = [];
  const fights = [MELEE, FIRING].includes(skills.find(name.text)?.name ?? '');
  for (const { opener, inside, start } of brackets) {
    if (!inside.text || /^free$/i.test(inside.text)) continue;
    const beforeLevel = !level || start < level.start;
    const isCategory =
      CATEGORIES.rows.some((row) => row.name === inside.text.toLowerCase()) && inside.text.length <= 4;
    if (opener === '[' && !(fights && isWeaponry(inside.text))) category ??= inside;
    else if (beforeLevel && isCategory) category ??= inside;
    else if (beforeLevel || (fights && words.length === 0 && isWeaponry(inside.text))) words.push(inside);
  }
  return { category, words };
}

function isWeaponry(text: string): boolean {
  return splitSpecializations(text).every(
    (word) => isStyle(word) || WEAPONS.findAny(word) || GUNS.includes(familyKey(word)),
  );
}

function nameDoubts(at: Piece, { name, category }: NamedSkill, skills: Catalog<SkillKind>): Fault[] {
  const fights = FOR_FIGHTING.find(name)?.name;
  if (fights)
    return [
      doubt(
        at,
        `${quoted(name)} counts as a skill of its own, which no weapon uses. Did you mean ${fights}?`,
        [fights],
      ),
    ];
  const meant = OTHER_SKILLS.has(keyOf(name)) ? undefined : skills.nearest(name)?.name;
  // `Night Magic` is a school of its own, but `Light Magik` is a slip.
  if (!meant || (category !== undefined && name.length === meant.length && name[0] !== meant[0])) return [];
  return [doubt(at, `${quoted(name)} counts as a skill of its own. Did you mean ${meant}?`, [meant])];
}

function specializationDoubts(
  text: string,
  { name, specializations }: NamedSkill,
  words: readonly Piece[],
): Fault[] {
  if (![MELEE, FIRING, THROWN].includes(name)) return [];
  return specializations.flatMap((word) => {
    if (isWeaponry(word)) return [];
    const meant = WEAPONS.nearest(word)?.family ?? nearest(word, [DODGE]);
    const start = text.indexOf(word, words[0]?.start);
    if (!meant || start < 0) return [];
    return doubt(
      pieceOf(text, start, start + word.length),
      `No weapon is called ${quoted(word)}. Did you mean ${meant}?`,
      [meant],
    );
  });
}
