import { keyOf } from '../../catalog.ts';
import { figure, signed } from '../../report/numbers.ts';
import type { Key } from '../../sheet/keys.ts';
import type { Place, Suggestion } from '../../sheet/rules.ts';
import { isSettled } from '../../sheet/sheet.ts';
import type { SkillKind } from '../character.ts';
import { CATEGORIES, FIRING, MELEE, schoolLetters, THROWN } from '../skill-table.ts';
import { coversWeapon } from '../skills.ts';
import { DODGE } from '../weapon-table.ts';
import { grip, hasShield } from '../wielding.ts';
import type { Build } from './build.ts';
import { damageText } from './figures.ts';
import { canBeFree } from './free-skills.ts';
import { SKILLS_KEY, SPECIAL, SPELLS } from './keys.ts';
import { pricer } from './levels.ts';
import { MANA_FOR_A_POINT, slpsForAPoint } from './prices.ts';
import { QUIRKS } from './special-entry.ts';
import { SAMPLE_SPELLS } from './spells.ts';
import { readTrait, TRAIT_EXAMPLES } from './traits.ts';
import { armorFigures, strengthNeeded, weaponInHands } from './wording.ts';

export function suggest(build: Build, list: Key, place: Place): Suggestion[] {
  const { bracket } = place;
  if (list === SKILLS_KEY) return bracket ? inSkillBrackets(build, bracket) : skills(build, place);
  if (list === SPELLS) return bracket ? schools(build) : spells(place);
  if (bracket) return inItemBrackets(build);
  return list === SPECIAL ? specials(build) : [...weapons(build), ...armor(build)];
}

function values(labels: readonly string[], detail?: string): Suggestion[] {
  return labels.map((label) => ({ label, kind: 'value', detail }));
}

const OFFERED_LEVELS = [2, 3, 4, 5];

function skills(build: Build, { position, nameOnly }: Place): Suggestion[] {
  const { training, context } = build;
  const owned = new Set(
    training.lines
      .filter(
        ({ entry, specializations }) =>
          isSettled(context.lineage[0], entry, position) && specializations === 0,
      )
      .map(({ key }) => key),
  );
  const priceOf = pricer(build, position);
  const freeLevel = ([3, 2] as const).find((level) => training.free.left[level] > 0);
  const offers = context.campaign.skills.rows
    .filter(({ name }) => !owned.has(keyOf(name)))
    .flatMap((kind): Suggestion[] => {
      const { name, category, about } = kind;
      const priceAt = (level: number): number =>
        priceOf({ key: keyOf(name), level, category, specializations: 1 });
      const prices = OFFERED_LEVELS.map((level) => `${level}: ${priceAt(level)}`).join(', ');
      const title = nameOnly ? name : withSpecialization(kind, build);
      const base = {
        kind: 'skill',
        documentation: `${about ?? 'A skill of this campaign.'} CP by level, for this character: ${prices}.`,
      } as const;
      const paid = {
        ...base,
        label: name,
        insert: nameOnly ? name : `${title}-`,
        leadsOn: !nameOnly,
        detail: `${priceAt(3)} CP at level 3${category ? `, ${CATEGORIES.find(category)?.about ?? category}` : ''}`,
      };
      if (nameOnly || !freeLevel || context.budget === undefined || !canBeFree(kind)) return [paid];
      return [
        paid,
        {
          ...base,
          label: `${name} (free)`,
          insert: `${title}-${freeLevel} free`,
          detail: `free at level ${freeLevel}`,
        },
      ];
    });
  return nameOnly ? offers : [...offers, ...byWeapon(offers, build)];
}

/** One who wants to fight with a sword types "sword", not "Melee". */
function byWeapon(offers: readonly Suggestion[], build: Build): Suggestion[] {
  return offers
    .filter(({ label }) => label === MELEE || label === FIRING)
    .flatMap((offer) =>
      specializationsOf(offer.label, build).map((family) => {
        const label = `${offer.label}(${family})`;
        return { ...offer, label, insert: `${label}-` };
      }),
    );
}

function withSpecialization({ name }: SkillKind, build: Build): string {
  const [first] = name === THROWN ? [] : specializationsOf(name, build);
  return first ? `${name}(${first})` : name;
}

/** Those for the weapons that the character carries come first. */
function specializationsOf(name: string | undefined, { character, context }: Build): string[] {
  if (name === 'Survival') return ['forests', 'mountains', 'deserts', 'jungle', 'winter forests'];
  if (name === 'Language' || name === 'Read/Write') return ['common'];
  const all = [
    ...character.weapons,
    ...context.campaign.weapons.rows.toSorted(
      (a, b) => Number(b.family === 'sword') - Number(a.family === 'sword'),
    ),
  ];
  const families = (weapons: typeof all): string[] => [...new Set(weapons.map(({ family }) => family))];
  if (name === MELEE) return [...families(all.filter(({ use }) => use === 'melee')), DODGE];
  if (name === FIRING) return families(all.filter(({ use }) => use === 'missile'));
  return name === THROWN ? families(all.filter(({ throwStep }) => throwStep !== undefined)) : [];
}

function inSkillBrackets(build: Build, { opener, subject }: NonNullable<Place['bracket']>): Suggestion[] {
  if (opener === '[')
    return values(
      CATEGORIES.rows.map(({ name }) => name),
      'category',
    );
  return values(
    specializationsOf(build.context.campaign.skills.find(subject)?.name, build),
    'each after the first costs 1 CP',
  );
}

function spells({ nameOnly }: Place): Suggestion[] {
  return SAMPLE_SPELLS.map(([name, school]) => ({
    label: name,
    kind: 'skill',
    insert: nameOnly ? name : `${name}(${school})-4`,
    detail: school,
  }));
}

function schools({ character, context }: Build): Suggestion[] {
  const names = new Set([...character.skills, ...context.campaign.skills.rows].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const letters = schoolLetters(name);
    return letters
      ? [1, 2, 3].flatMap((circle) => values([`${letters}${circle}`], `${name}, circle ${circle}`))
      : [];
  });
}

function specials({ context: { abilities, budget } }: Build): Suggestion[] {
  const quirks = QUIRKS.rows.map(
    ({ name, price }): Suggestion => ({
      label: name,
      kind: 'value',
      insert: `${name} ${price > 0 ? '+' : ''}${price}`,
      detail: `${signed(price)} CP`,
    }),
  );
  const magic = values(
    [`Mana reserve ${MANA_FOR_A_POINT}`, `Spells ${slpsForAPoint(abilities.INT)} SLPs`],
    '1 CP',
  );
  const traits = TRAIT_EXAMPLES.map(
    (label): Suggestion => ({
      label,
      kind: 'value',
      detail: 'creature trait',
      documentation: readTrait(label)?.about,
    }),
  );
  const body = values(['Bite (P:STR-1)', 'Claws (S:STR-2)', 'Hide (6, 1/1/0)'], 'natural weapon or armor');
  return budget === undefined
    ? [...traits, ...body, ...quirks, ...magic]
    : [...quirks, ...magic, ...traits, ...body];
}

/** First those that the character is trained and strong enough for. */
function weapons({ character, context }: Build): Suggestion[] {
  const trained = character.skills.flatMap(({ specializations }) => specializations);
  return context.campaign.weapons.rows
    .filter(({ unarmed }) => !unarmed)
    .map((weapon) => {
      const held = grip(weapon, character.abilities.STR, hasShield(character.weapons));
      return {
        weapon,
        held,
        rank: (held.short > 0 ? 2 : 0) + (trained.some((each) => coversWeapon(each, weapon)) ? 0 : 1),
      };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ weapon, held }) => ({
      label: weapon.name,
      kind: 'item',
      detail: `${damageText(weapon.type, figure(held.damage))}. ${strengthNeeded(character, weapon)}`.trim(),
      documentation: weaponInHands(character, weapon).join(' ').trim(),
    }));
}

function armor({ context }: Build): Suggestion[] {
  return context.campaign.armor.rows.map((piece) => ({
    label: piece.name,
    kind: 'item',
    detail: armorFigures(piece),
  }));
}

function inItemBrackets({ context: { campaign } }: Build): Suggestion[] {
  const figures = [
    '+1 damage',
    '+1 to hit',
    '+1 parry',
    '-1 armor',
    'S:STR-1',
    'F:4',
    'r10',
    'acc 1',
    'heavy',
    'wooden',
    'spiked',
    'natural',
    'poison 3 every 10 minutes',
  ];
  return [
    ...values(figures, 'figure'),
    ...values([...campaign.weapons.rows, ...campaign.armor.rows].map(({ name }) => `as ${name}`)),
  ];
}
