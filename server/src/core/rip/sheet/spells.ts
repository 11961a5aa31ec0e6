import { keyOf } from '../../catalog.ts';
import { memoized } from '../../memo.ts';
import { rewriting } from '../../sheet/edits.ts';
import { type Leveled, readLeveled } from '../../sheet/leveled.ts';
import { type Piece, partOf, quoted } from '../../sheet/phrase.ts';
import type { Entry } from '../../sheet/sheet.ts';
import type { Skill, Spell } from '../character.ts';
import { schoolLetters } from '../skill-table.ts';
import type { Context } from './context.ts';
import { spellPrice } from './prices.ts';
import type { SkillLine } from './skills.ts';

export interface SpellEntry {
  readonly written: Leveled;
  readonly identity: string;
  /** `li1`: the first letters of a school, and a circle. */
  readonly school?: { readonly at: Piece; readonly letters: string; readonly circle: number };
}

/** The skill of a school, and the caster's level in it. */
export type School = Pick<Skill, 'name' | 'level'>;

export interface SpellLine {
  readonly entry: Entry;
  readonly read: SpellEntry;
  readonly spell: Spell;
  readonly school?: School;
  /** In SLPs. */
  readonly price: number;
}

/** The spells of the book's two casters, with school and circle. */
export const SAMPLE_SPELLS: readonly (readonly [string, string])[] = [
  ['Heal', 'li1'],
  ['Evil Ward', 'li1'],
  ['Turn Undead', 'li1'],
  ['Disenchant', 'li2'],
  ['Hold Strike', 'li2'],
  ['Putrify Body', 'li2'],
  ['Stun', 'm1'],
  ['Mind Shield', 'm1'],
  ['Telekinesis', 'm1'],
  ['Anti-Magic Aura', 'm1'],
  ['Counterspell', 'm2'],
  ['Invisibility', 'm2'],
  ['Wall of Will', 'm2'],
  ['Power Drain', 'm3'],
  ['Stop', 'm3'],
];

export const readSpell: (text: string) => SpellEntry = memoized((text) => {
  const written = readLeveled(text);
  const at = written.brackets[0]?.inside;
  const [, letters, circle] = /^(\p{L}{1,12}) ?([1-9])$/u.exec(at?.text ?? '') ?? [];
  const beforeLevel = at && written.level && at.start < written.level.start;
  return {
    written,
    identity: keyOf(written.name.text),
    school: beforeLevel && letters ? { at, letters: keyOf(letters), circle: Number(circle) } : undefined,
  };
});

export function assessSpells(
  entries: readonly Entry[],
  skills: readonly SkillLine[],
  context: Context,
): SpellLine[] {
  const lines: SpellLine[] = [];
  if (entries.length === 0) return lines;
  const schools: School[] = [];
  for (const { skill } of skills) if (schoolLetters(skill.name)) schools.push(skill);
  schools.push(...context.campaign.schools);
  for (const entry of entries) {
    const line = lineOf(entry, schools, context);
    if (line) lines.push(line);
  }
  return lines;
}

function lineOf(entry: Entry, schools: readonly School[], context: Context): SpellLine | undefined {
  const { findings, campaign, budget } = context;
  const read = readSpell(entry.text);
  const { name, level, price, faults } = read.written;
  findings.report(entry, faults);
  if (!level) return undefined;
  const spell = { name: name.text, level: Number(level.text) };
  const school = read.school && findSchool(read.school.letters, schools);
  if (!school && !price && budget !== undefined) reportSchool(entry, read, context);
  const skill = school?.level ?? campaign.house.untrainedSkill;
  const ruled = read.school ? spellPrice(read.school.circle, spell.level, skill) : 0;
  return { entry, read, spell, school, price: price ? Math.max(0, Number(price.text)) : ruled };
}

function findSchool(letters: string, schools: readonly School[]): School | undefined {
  return (
    schools.find(({ name }) => schoolLetters(name) === letters) ??
    schools.find(({ name }) => keyOf(name).startsWith(letters))
  );
}

function reportSchool(entry: Entry, { school, written }: SpellEntry, { findings }: Context): void {
  if (school) {
    const message = `No school of magic starts with ${quoted(school.letters)}. Write li for Light Magic, m for Mind Magic, or the start of another "… Magic" skill on this sheet.`;
    findings.warn('unknown-name', partOf(entry, school.at), message);
  } else {
    const { name, level } = written;
    const known = SAMPLE_SPELLS.find(([title]) => keyOf(title) === keyOf(name.text));
    const forms = (known ? [known[1]] : ['li1', 'm1']).map((mark) => `${name.text}(${mark})`);
    const message = `Write the school and circle, as in "${forms[0]}-${level?.text}", or a price in SLPs after the level.`;
    findings.error('syntax', entry, message, () => forms.map((form) => rewriting(partOf(entry, name), form)));
  }
}

export function spellArithmetic({ read, spell, school }: SpellLine): string {
  if (read.written.price) return 'A price written on a spell wins over the rule.';
  if (!read.school || !school) return 'Its price goes by its circle, its level and the skill in its school.';
  const { circle } = read.school;
  return `Circle ${circle} × (level ${spell.level} − ${school.name} ${school.level} + circle ${circle} + 1), and at least ${circle}.`;
}
