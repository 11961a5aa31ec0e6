import type { Faces } from '../../dice/dice.ts';
import { pick, shuffled } from '../../sheet/chance.ts';
import { section } from '../../sheet/keys.ts';
import { HUMAN } from '../abilities.ts';
import { ABILITIES, type Ability } from '../character.ts';
import { grip } from '../wielding.ts';
import { abilitiesPrice, limitsOf } from './abilities.ts';
import type { Campaign } from './campaign.ts';
import { freeChoices } from './free-skills.ts';
import {
  freeSlots,
  isFixed,
  MANA_FOR_A_POINT,
  type Purchase,
  skillsPrice,
  slpsForAPoint,
  spellPrice,
} from './prices.ts';
import { HANDICAPS, PASTIMES, ROLES, type Role } from './roles.ts';
import { MILD } from './special-entry.ts';
import { SAMPLE_SPELLS } from './spells.ts';

/** The last pastimes are never bought, so that there are always enough left for the free skills. */
const MOST_EXTRA_FREE = 8;
const HIGHEST_ABILITY = 5;

interface Study extends Purchase {
  readonly title: string;
  level: number;
}

/** The lines under the name of a legal character, with nothing left to spend. */
export function generate(roleName: string, budget: number, campaign: Campaign, faces: Faces): string {
  const role = ROLES.get(roleName);
  if (!role) throw new RangeError(`There is no role ${roleName}.`);
  return new Recruit(role, budget, campaign, faces).sheet(roleName);
}

/** A character in the making. Every step is tried, and taken back if the budget cannot bear it. */
class Recruit {
  private readonly abilities: Record<Ability, number> = { ...HUMAN };
  private readonly studies = new Map<string, Study>();
  private readonly kit: Role['kits'][number];
  private readonly handicap?: string;
  /** Each in CP. */
  private readonly magic = { mana: 0, spells: 0 };

  constructor(
    private readonly role: Role,
    private readonly budget: number,
    private readonly campaign: Campaign,
    private readonly faces: Faces,
  ) {
    this.kit = pick(role.kits, faces);
    if (budget < 2 || faces.face(2) === 1) this.handicap = pick(HANDICAPS, faces);
    this.learnTheTrade();
    this.growUp();
  }

  private get left(): number {
    const specials = (this.handicap ? MILD : 0) + this.magic.mana + this.magic.spells;
    return this.budget - abilitiesPrice(this.abilities) - skillsPrice([...this.studies.values()]) - specials;
  }

  private learnTheTrade(): void {
    const { kit, role, faces } = this;
    const [main = '', ...others] = kit.skills;
    for (const title of [...kit.skills, main, main]) this.study(title);
    if (role.school) {
      this.magic.spells = Math.min(this.left, 1 + faces.face(2));
      this.magic.mana = Math.min(this.left, 1 + faces.face(2));
    }
    for (const title of others) this.study(title);
    this.train(faces.face(4) > 1 ? (role.abilities[0] ?? 'STR') : pick(role.abilities, faces));
    if (faces.face(2) === 1) this.study(main);
  }

  /** What suits the role first, then anything. Past every cap, only mana is left to buy. */
  private growUp(): void {
    const { kit, role } = this;
    const studying = (title: string) => (): boolean => this.study(title);
    const training = (ability: Ability) => (): boolean => this.train(ability);
    this.exhaust([...[...kit.skills, ...role.skills].map(studying), ...role.abilities.map(training)]);
    const pastimes = PASTIMES.filter((title) => !role.past.includes(title)).slice(0, -MOST_EXTRA_FREE);
    this.exhaust([
      ...pastimes.map(studying),
      ...ABILITIES.filter((ability) => !isFixed(ability)).map(training),
    ]);
    this.magic.mana += this.left;
  }

  private exhaust(steps: (() => boolean)[]): void {
    while (steps.length > 0 && this.left > 0) {
      const index = this.faces.face(steps.length) - 1;
      if (!steps[index]?.()) steps.splice(index, 1);
    }
  }

  private study(title: string): boolean {
    const { key, skill } = this.campaign.readSkill(`${title}-2`);
    const study = this.studies.get(key) ?? {
      key,
      title,
      level: 1,
      category: skill?.category,
      specializations: 0,
    };
    this.studies.set(key, study);
    study.level++;
    if (study.level <= this.campaign.skillCap && this.left >= 0) return true;
    if (--study.level < 2) this.studies.delete(key);
    return false;
  }

  private train(ability: Ability): boolean {
    const most = Math.min(limitsOf(ability, this.campaign).most, HIGHEST_ABILITY);
    if (++this.abilities[ability] <= most && this.left >= 0) return true;
    this.abilities[ability]--;
    return false;
  }

  sheet(roleName: string): string {
    const { abilities, budget, campaign } = this;
    const bought = [...this.studies.values()]
      .sort((a, b) => b.level - a.level)
      .map(({ title, level }) => `${title}-${level}`);
    const spells = this.spells();
    const specials = [
      ...(this.handicap ? [`${this.handicap} ${MILD}`] : []),
      ...(this.magic.mana > 0 ? [`Mana reserve ${this.magic.mana * MANA_FOR_A_POINT}`] : []),
      ...(spells.length > 0 ? [`Spells ${this.slps} SLPs`] : []),
    ];
    return [
      [
        ...(budget === campaign.budget ? [] : [`Budget: ${budget}`]),
        ABILITIES.filter((ability) => !isFixed(ability))
          .map((ability) => `${ability} ${abilities[ability]}`)
          .join('  '),
      ].join('\n'),
      ...section('Skills', [...bought, ...this.freeSkills()]),
      ...section('Special', specials),
      ...section('Spells', spells),
      ...section('Trappings', this.trappings()),
      `Notes: ${/^[aeiou]/.test(roleName) ? 'An' : 'A'} ${roleName}.`,
    ].join('\n\n');
  }

  private get slps(): number {
    return this.magic.spells * slpsForAPoint(this.abilities.INT);
  }

  private freeSkills(): string[] {
    const titles = [...shuffled(this.role.past, this.faces), ...PASTIMES.toReversed()];
    const choices = freeChoices(titles, this.studies, freeSlots(this.abilities.INT), this.campaign);
    const width = Math.max(...choices.map(({ length }) => length));
    return choices.map((choice) => `${choice.padEnd(width)}  free`);
  }

  /** A few spells at the caster's own level. What is left goes into those of the first circle, at 1 SLP a level. */
  private spells(): string[] {
    const { school } = this.role;
    const skill =
      [...this.studies.values()].find(({ title }) => title === this.kit.skills[0])?.level ??
      this.campaign.house.untrainedSkill;
    const level = Math.max(2, skill);
    const known: { name: string; mark: string; level: number }[] = [];
    let left = this.slps;
    for (const [name, mark] of SAMPLE_SPELLS.filter(([, each]) => each.slice(0, -1) === school)) {
      const price = spellPrice(Number(mark.slice(-1)), level, skill);
      if (price > left) continue;
      known.push({ name, mark, level });
      left -= price;
    }
    const simple = known.filter(({ mark }) => mark.endsWith('1'));
    for (const [index, spell] of simple.entries())
      spell.level += Math.floor((left + simple.length - 1 - index) / simple.length);
    return known.map((spell) => `${spell.name}(${spell.mark})-${spell.level}`);
  }

  /** A campaign may have made a weapon too heavy for this character, who then goes without. */
  private trappings(): string[] {
    const { items } = this.kit;
    const usable = items.filter((item) => {
      const { weapon } = this.campaign.readItem(item);
      return !weapon || grip(weapon, this.abilities.STR, items.includes('Shield')).short === 0;
    });
    return [...usable, ...pick(this.role.armor, this.faces)];
  }
}
