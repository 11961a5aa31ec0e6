import { figure } from '../../report/numbers.ts';
import { type Key, STATS } from '../../sheet/keys.ts';
import { levelsBetween } from '../../sheet/levels.ts';
import type { Suggestion } from '../../sheet/rules.ts';
import { isSettled } from '../../sheet/sheet.ts';
import type { Position } from '../../text.ts';
import { findAbility } from '../abilities.ts';
import { limitsOf } from './abilities.ts';
import type { Build } from './build.ts';
import { SKILLS_KEY } from './keys.ts';
import { abilityPrice, type Purchase, skillsPrice } from './prices.ts';

const LOWEST_SKILL = 2;

/** Each level that can be bought, with its price for this character. */
export function levelsFor(build: Build, list: Key, subject: string, cursor: Position): Suggestion[] {
  const { campaign } = build.context;
  const ability = list === STATS ? findAbility(subject) : undefined;
  if (ability) {
    const { least, most } = limitsOf(ability, campaign);
    return priced(least, most, (level) => abilityPrice(ability, level));
  }
  if (list !== SKILLS_KEY) return [];
  const { skill, kind, key, families, written } = campaign.readSkill(`${subject}-2`);
  // `First-` and `Light ` are only the start of a name.
  if (!skill || !(kind || written.brackets.length > 0)) return [];
  const priceOf = pricer(build, cursor);
  return priced(LOWEST_SKILL, campaign.skillCap, (level) =>
    priceOf({ key, level, category: skill.category, specializations: families.length }),
  );
}

/** What one more skill would add to the price, in the place of whatever is at the cursor. */
export function pricer({ training, context }: Build, cursor: Position): (skill: Purchase) => number {
  const others = training.bought
    .map((each) => each.line)
    .filter(({ entry }) => isSettled(context.lineage[0], entry, cursor));
  const before = skillsPrice(others);
  return (skill) => skillsPrice([...others, skill]) - before;
}

function priced(least: number, most: number, priceOf: (level: number) => number): Suggestion[] {
  return levelsBetween(least, most, (level) => `${figure(priceOf(level))} CP`);
}
