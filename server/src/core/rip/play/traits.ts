import { type Modifier, modifier, total } from '../../modifier.ts';
import { fold, nearest } from '../../names.ts';
import { fixedFigure } from '../../play/amounts.ts';
import { modifiersOn } from '../../play/options.ts';
import { asWarning, impossible, unknownName } from '../../play/refusals.ts';
import type { Trial } from '../../play/rules.ts';
import type { Scene } from '../../play/scene.ts';
import { type Line, type Name, oneOf, said, typed } from '../../script/syntax.ts';
import { findAbility } from '../abilities.ts';
import { visorPenalty } from '../armor.ts';
import { ABILITIES, type RipCharacter, type Sense } from '../character.ts';
import { MELEE } from '../skill-table.ts';
import { isKnownSkill, knownSkills, skillLevel } from '../skills.ts';
import { BY_SENSE, NO_STRESS, VERSUS } from './options.ts';
import { ability, hindrances, type RipActor } from './status.ts';
import { rollOpposed, rollTest, type Test } from './test.ts';

// Abilities, skills and spells by name, and the tests of them.

export function traitNames(character: RipCharacter): string[] {
  return [...ABILITIES, ...knownSkills(character), ...character.spells.map(({ name }) => name)];
}

/** The trait's own figure, then all that hinders it. */
function traitModifiers(actor: RipActor, name: string, sense: Sense = 'sight'): Modifier[] {
  const { character } = actor;
  const own = findAbility(name);
  if (own) {
    const perception = own === 'AWR' ? [...senseModifier(actor, sense), ...visorPenalty(character)] : [];
    return [{ value: ability(actor, own), reason: own }, ...perception, ...hindrances(actor, 'other')];
  }
  const spell = isKnownSkill(character, name) ? undefined : findSpell(character, name);
  if (spell) return [{ value: spell.level, reason: spell.name }, ...hindrances(actor, 'other')];
  const { name: skill, level, category, trained } = skillLevel(character, name);
  const kind = skill.startsWith(MELEE)
    ? 'melee'
    : category === 'ag' || category === 'dex'
      ? 'nimble'
      : 'other';
  return [{ value: level, reason: trained ? skill : `${skill}, untrained` }, ...hindrances(actor, kind)];
}

/** A bad sense is −2, and a superior one counts as AWR 5. */
function senseModifier(actor: RipActor, sense: Sense): Modifier[] {
  const keenness = actor.character.senses[sense];
  if (!keenness) return [];
  return modifier(keenness === 'bad' ? -2 : Math.max(0, 5 - ability(actor, 'AWR')), `${keenness} ${sense}`);
}

export function findSpell(
  { spells }: RipCharacter,
  name: string,
): RipCharacter['spells'][number] | undefined {
  return spells.find((spell) => fold(spell.name) === fold(name));
}

export function skillTest(
  actor: RipActor,
  name: string,
  more: readonly Modifier[] = [],
  sense?: Sense,
): Test {
  return { label: '', purpose: 'test', modifiers: [...traitModifiers(actor, name, sense), ...more] };
}

export function figureOf(actor: RipActor, name: Name, scene: Scene): number {
  vet(actor, name, scene);
  return traitModifiers(actor, name.text)[0]?.value ?? 0;
}

export function planTest(
  actor: RipActor,
  [trait, another]: readonly Name[],
  line: Line,
  scene: Scene,
): Trial {
  if (!trait || another) throw impossible('A RIP test is of one skill or one ability.', another?.span);
  vet(actor, trait, scene);
  const test = skillTest(actor, trait.text, modifiersOn(line), oneOf(line, BY_SENSE));
  const against = said(line, VERSUS)?.figure;
  const bothRoll = actor.character.house.opposedBothRoll;
  const opposition = against && {
    value: fixedFigure(scene, against),
    reason: against.kind === 'number' ? 'opposed' : typed(line, against),
    bothRoll,
  };
  if (said(line, NO_STRESS)) {
    const modifiers = opposition
      ? [...test.modifiers, { ...opposition, value: -opposition.value }]
      : test.modifiers;
    return (_, trace) => {
      trace?.note({ label: 'No stress', modifiers });
      return { total: total(modifiers) };
    };
  }
  return (dice, trace) =>
    opposition ? rollOpposed(test, opposition, dice, trace) : rollTest(test, dice, trace);
}

/**
 * The list of skills is open, so an unknown one is simply untrained, with a warning. One that looks
 * like a slip for a known one is not rolled, unless quotes say that it is meant.
 */
function vet({ character, name: who }: RipActor, name: Name, scene: Scene): void {
  const { text, quoted, span } = name;
  if (quoted || findAbility(text) || isKnownSkill(character, text) || findSpell(character, text)) return;
  const known = traitNames(character);
  const advice = 'It counts as untrained. Put it in quotes if that is meant.';
  const refusal = unknownName(name, `${text} is no skill of ${who}'s or of the campaign.`, known, advice);
  if (!scene.rehearsal && nearest(text, known)) throw refusal;
  scene.warnings.push(asWarning(refusal, span));
}
