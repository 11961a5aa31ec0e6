import type { Key } from '../../sheet/keys.ts';
import { readLeveled } from '../../sheet/leveled.ts';
import type { Assessment, Place, SheetRules, Suggestion } from '../../sheet/rules.ts';
import { annotationsOf } from './annotations.ts';
import { checkBudget, pointsOf, summaryOf } from './budget.ts';
import { Build } from './build.ts';
import { campaignOf, SCHEMA } from './campaign.ts';
import { generate } from './generate.ts';
import { SKILLS_KEY, SPECIAL, SPELLS, VOCABULARY } from './keys.ts';
import { levelsFor } from './levels.ts';
import { NAMES, ROLES } from './roles.ts';
import { readSpecial } from './special-entry.ts';
import { readSpell } from './spells.ts';
import { statBlockOf } from './stat-block.ts';
import { suggest } from './suggest.ts';

export const ripSheets: SheetRules = {
  game: 'rip',
  vocabulary: VOCABULARY,
  schema: SCHEMA,
  roles: [...ROLES.keys()],
  names: NAMES,
  blank: 'Budget: none\nSTR 3  END 3  SPD 3\n\nSkills:\n  Melee(sword)-3\n\nTrappings:\n  Sword',
  columnOf,
  rulebook(settings) {
    const campaign = campaignOf(settings);
    return {
      assess: (lineage, findings) => assess(new Build(lineage, campaign, findings)),
      generate: (role, budget, faces) => generate(role, budget ?? campaign.budget, campaign, faces),
    };
  },
};

function assess(build: Build): Assessment {
  const points = pointsOf(build);
  checkBudget(build, points);
  return {
    points,
    character: () => build.character,
    summary: () => summaryOf(points),
    annotations: () => annotationsOf(build),
    suggest: (list: Key, place: Place): Suggestion[] => suggest(build, list, place),
    levels: (list, subject, cursor) => levelsFor(build, list, subject, cursor),
    statBlock: () => statBlockOf(build),
  };
}

/** The prices. That of a handicap stays beside its name, as in the book. */
function columnOf(list: Key, entry: string): number | undefined {
  if (list === SKILLS_KEY) return readLeveled(entry).column;
  if (list !== SPECIAL && list !== SPELLS) return undefined;
  const { special, price } = readSpecial(entry);
  if (special.is === 'mana' || special.is === 'slps')
    return price && entry[price.start - 1] === ' ' ? price.start : undefined;
  return list === SPELLS || readSpell(entry).school ? readLeveled(entry).column : undefined;
}
