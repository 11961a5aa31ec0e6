import type { Character } from '../../character.ts';
import type { Key } from '../../sheet/keys.ts';
import { readLeveled } from '../../sheet/leveled.ts';
import type { Annotation, Assessment, Place, SheetRules, Suggestion } from '../../sheet/rules.ts';
import type { Position } from '../../text.ts';
import { annotationsOf } from './annotations.ts';
import { checkBudget, type Points, pointsOf, summaryOf } from './budget.ts';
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
      assess: (lineage, findings) => new RipAssessment(new Build(lineage, campaign, findings)),
      generate: (role, budget, faces) => generate(role, budget ?? campaign.budget, campaign, faces),
    };
  },
};

class RipAssessment implements Assessment {
  readonly points: Points;

  constructor(private readonly build: Build) {
    this.points = pointsOf(build);
    checkBudget(build, this.points);
  }

  character(): Character {
    return this.build.character;
  }

  summary(): string {
    return summaryOf(this.points);
  }

  annotations(): Annotation[] {
    return annotationsOf(this.build);
  }

  suggest(list: Key, place: Place): Suggestion[] {
    return suggest(this.build, list, place);
  }

  levels(list: Key, subject: string, cursor: Position): Suggestion[] {
    return levelsFor(this.build, list, subject, cursor);
  }

  statBlock(): ReturnType<Assessment['statBlock']> {
    return statBlockOf(this.build);
  }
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
