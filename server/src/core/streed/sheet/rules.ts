import type { Findings } from '../../sheet/findings.ts';
import type { Assessment, SheetRules } from '../../sheet/rules.ts';
import { Build } from './build.ts';
import { campaignOf, SCHEMA } from './campaign.ts';
import { check, pointsOf, poolText } from './checks.ts';
import { annotationsOf, statBlockOf } from './describe.ts';
import { generate, NAMES, ROLES } from './generate.ts';
import { VOCABULARY } from './keys.ts';
import { levelsFor } from './levels.ts';
import { suggest } from './suggest.ts';

export const streedSheets: SheetRules = {
  game: 'streed',
  vocabulary: VOCABULARY,
  schema: SCHEMA,
  roles: [...ROLES.keys()],
  names: NAMES,
  blank: 'Budget: none\nStrength 2  Body 2  Agility 2  Charm 2\nSenses 2  Thought 2  Will 2  Ki 1',
  columnOf: () => undefined,
  rulebook(settings) {
    const campaign = campaignOf(settings);
    return {
      assess: (lineage, findings) => assess(new Build(lineage, campaign, findings), findings),
      generate: (role, budget, faces) => generate(role, budget ?? campaign.attributePoints, campaign, faces),
    };
  },
};

function assess(build: Build, findings: Findings): Assessment {
  const points = pointsOf(build);
  check(build, points, findings);
  return {
    points,
    character: () => build.character,
    summary: () => `${poolText(points.attributes, 'attribute')}, ${poolText(points.skills, 'skill')}`,
    annotations: () => annotationsOf(build),
    suggest: (list, place) => suggest(build, list, place),
    levels: (list, subject) => levelsFor(build, points, list, subject),
    statBlock: () => statBlockOf(build),
  };
}
