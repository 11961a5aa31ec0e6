import { figure } from '../../report/numbers.ts';
import { type Key, STATS } from '../../sheet/keys.ts';
import { levelsBetween } from '../../sheet/levels.ts';
import type { Pool, Suggestion } from '../../sheet/rules.ts';
import { ATTRIBUTE_KINDS } from '../skills.ts';
import type { Build } from './build.ts';
import type { Points } from './checks.ts';
import { SKILLS_KEY } from './keys.ts';

/** Each level that an attribute or a skill can have, with what it would leave of its pool. */
export function levelsFor({ campaign }: Build, points: Points, list: Key, subject: string): Suggestion[] {
  if (list === STATS && ATTRIBUTE_KINDS.find(subject))
    return paidFrom(points.attributes, campaign.attributeCap);
  if (list === SKILLS_KEY && campaign.skills.find(subject)) return paidFrom(points.skills, campaign.skillCap);
  return [];
}

function paidFrom({ spent, budget }: Pool, cap: number): Suggestion[] {
  return levelsBetween(1, cap, (level) =>
    budget === null ? '' : `leaves ${figure(budget - spent - level)} of ${budget}`,
  );
}
