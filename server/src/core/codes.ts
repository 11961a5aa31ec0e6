import type { Code, Severity } from './problem.ts';

export interface CodeEntry {
  /** The usual one. */
  readonly severity: Severity;
  readonly summary: string;
  readonly remedy: string;
  /** A file that gets the code, and the same file put right. */
  readonly example: Example;
}

export interface Example {
  readonly file: string;
  readonly wrong: string;
  readonly right: string;
  /** Where the fault is not in the words, but in how the file is stored. */
  readonly stored?: 'as UTF-16' | 'without permission to read';
}

const ADVENTURE = 'crypt.adventure.md';

/** An example is one text, with what changes marked as ⟦wrong→right⟧. */
function example(file: string, ...lines: string[]): Example {
  const side = (which: string): string => lines.join('\n').replace(/⟦([^→]*)→([^⟧]*)⟧/g, which);
  return { file, wrong: side('$1'), right: side('$2') };
}

const rip = (...lines: string[]): Example => example('party.rip', '# Brad', ...lines);
const rolls = (...lines: string[]): Example => example(ADVENTURE, '```roll', ...lines, '```');

function table(die: string, ...rows: string[]): Example {
  return example(ADVENTURE, '## Weather', '', `| ${die} | Sky |`, '|---|---|', ...rows);
}

function played(id: string, place: string): string[] {
  const data = `{"v":1,"id":"${id}","place":${place},"seed":"x","reports":[{"line":"d6","outcome":"4"}]}`;
  return ['```roll', 'd6', '```', '', '```result', data, '```'];
}

/** The manual's page of diagnostics and the rules of a SARIF log are both made from this table. */
export const CODES: Readonly<Record<Code, CodeEntry>> = {
  'over-budget': {
    severity: 'error',
    summary: 'A pool of points is overspent: CP or SLP in RIP, attributes or skills in Streed.',
    remedy: 'Lower something, or write a larger `Budget:`. `Budget: none` lifts the creation rules.',
    example: rip('Budget: 5', 'STR 4', 'Skills:', '  Melee(sword)-⟦5→2⟧'),
  },
  unspent: {
    severity: 'information',
    summary: 'Points or free skills are left.',
    remedy: 'Spend them, or write `Budget: none` for a character who is not built on points.',
    example: rip('⟦→Budget: none\n⟧STR 4'),
  },
  'ability-range': {
    severity: 'error',
    summary: 'An ability or attribute is outside its limits, or is missing in Streed.',
    remedy: 'Bring it within the limits that the message gives.',
    example: rip('STR ⟦9→4⟧'),
  },
  'skill-cap': {
    severity: 'error',
    summary: 'A skill is above its cap.',
    remedy: 'Lower the skill, or change the cap in rollbook.json.',
    example: rip('Skills:', '  Climbing-⟦8→4⟧'),
  },
  'skill-count': {
    severity: 'error',
    summary: 'A Streed character does not have 7 skills.',
    remedy: 'Add or remove skills until there are 7.',
    example: example(
      'crew.streed',
      '# Kim',
      'Strength 2  Body 3  Agility 4  Charm 2',
      'Senses 3  Thought 2  Will 2  Ki 2',
      'Skills:',
      ...['Firearms 3', 'Brawl 2', 'Acrobatics 2', 'Chemistry 2', 'Stealth 2'].map((skill) => `  ${skill}`),
      '  Investigation ⟦3→2\n  Drive 1⟧',
    ),
  },
  'free-skills': {
    severity: 'error',
    summary: 'The free skills are too many or too high, or one is of combat or magic.',
    remedy: 'Pay for the skill, or lower it.',
    example: rip('Skills:', '  Melee(sword)-3⟦  free→⟧'),
  },
  'str-minimum': {
    severity: 'warning',
    summary: 'The character is too weak for a weapon. It is only information for a crossbow loaded by foot.',
    remedy: 'Take a lighter weapon, raise STR, or accept the penalty with `// allow str-minimum`.',
    example: rip('STR 2', 'Trappings:', '  ⟦Halberd→Dagger⟧'),
  },
  'cost-mismatch': {
    severity: 'warning',
    summary: "A written price differs from the rules' price, which is the one that counts.",
    remedy: 'Correct the price or leave it out.',
    example: rip('Skills:', '  Melee(sword, shield)-5  ⟦7→8⟧'),
  },
  'stat-mismatch': {
    severity: 'warning',
    summary: 'A figure written on a known item differs from the tables. The written one counts in play.',
    remedy: 'Correct the figure, leave it out, or keep it with `// allow stat-mismatch`.',
    example: rip('Trappings:', '  Dagger⟦ (P:9)→⟧'),
  },
  'unknown-name': {
    severity: 'error',
    summary:
      'No character, skill, item, table or value has this name. Where the list is open, a near miss is a warning.',
    remedy: 'Take the name that the message suggests, or define the new one.',
    example: rolls('let guards = d4+1', '⟦gaurds→guards⟧ * 2'),
  },
  duplicate: {
    severity: 'error',
    summary: 'Something is given twice, or a name that is used is defined in two places.',
    remedy: 'Remove or rename one of the two.',
    example: rip('Budget: none', '', '# ⟦Brad→Brad the Younger⟧', 'Budget: none'),
  },
  syntax: {
    severity: 'error',
    summary: 'A line is not understood.',
    remedy: 'Write what the message says was expected at that place.',
    example: rolls('2d6 +⟦→ 3⟧'),
  },
  limit: {
    severity: 'error',
    summary: 'A file, a roll or a fight is larger than Rollbook takes on.',
    remedy: 'Stay within the limit that the message gives.',
    example: rolls('⟦20000→10000⟧d6'),
  },
  foregone: {
    severity: 'warning',
    summary: 'A comparison cannot fail, or cannot succeed.',
    remedy: 'To count the dice that reach a number, write `count`.',
    example: rolls('10d10 ⟦→count ⟧>= 8'),
  },
  impossible: {
    severity: 'error',
    summary: 'A line is understood but cannot be done, by the dice or by the rules.',
    remedy: 'Change what the message gives as the reason.',
    example: rolls('d6r<=⟦6→2⟧'),
  },
  'table-gap': {
    severity: 'error',
    summary: "A result of a table's die has no row.",
    remedy: 'Widen a row, or add one.',
    example: table('2d6', '| 2-⟦6→7⟧ | Rain |', '| 8-12 | Sun |'),
  },
  'table-overlap': {
    severity: 'error',
    summary: "A result of a table's die has two rows.",
    remedy: 'Narrow one of them.',
    example: table('d6', '| 1-3 | Rain |', '| ⟦3→4⟧-6 | Sun |'),
  },
  'table-loop': {
    severity: 'error',
    summary: 'A table never ends, as every row rolls a table that never ends.',
    remedy: 'Give it a row that rolls no table.',
    example: table(
      'd6',
      '| 1-3 | Rain, then `roll: table Weather` |',
      '| 4-6 | Sun⟦, then `roll: table Weather`→⟧ |',
    ),
  },
  'unreadable-result': {
    severity: 'error',
    summary:
      'A saved result is damaged, holds a merge conflict or is from a newer Rollbook. It is kept but not applied.',
    remedy: 'Mend its JSON line or restore it from an earlier copy, update Rollbook, or delete the result.',
    example: example(ADVENTURE, ...played('a', '⟦→1⟧')),
  },
  'orphan-result': {
    severity: 'warning',
    summary: 'A saved result has lost its cell, or a character that it changed. It is kept but not applied.',
    remedy: 'Put it back right under its cell, bring the character back, or delete the result.',
    example: example(ADVENTURE, ...played('a', '1').with(3, '⟦\nThe door creaks.\n→⟧')),
  },
  'same-place': {
    severity: 'warning',
    summary:
      'Two saved results have the same place in the order of play, as after a merge. Both count, in a fixed order.',
    remedy: 'Take one back, or give the later one a higher `place`.',
    example: example(ADVENTURE, ...played('a', '1'), '', ...played('b', '⟦1→2⟧')),
  },
  'same-id': {
    severity: 'warning',
    summary:
      'Two copies of one saved result differ, as when only one was corrected. One counts, wherever they stand on the page.',
    remedy: 'Delete the copy that is wrong.',
    example: example(ADVENTURE, ...played('a', '1'), '', ...played('a', '⟦2→1⟧')),
  },
  encoding: {
    severity: 'error',
    summary:
      'A file is not UTF-8. It is not read, and never rewritten. For Markdown that is no adventure, it is a warning.',
    remedy: 'Save it with the encoding UTF-8.',
    example: { ...rip('Budget: none'), stored: 'as UTF-16' },
  },
  'unreadable-file': {
    severity: 'error',
    summary: 'The system refuses to read a file.',
    remedy: 'Remove the cause that the message gives, such as a missing permission.',
    example: { ...rip('Budget: none'), stored: 'without permission to read' },
  },
  settings: {
    severity: 'error',
    summary:
      'rollbook.json is not JSON, or has a setting that is unknown or wrong. That setting keeps its default.',
    remedy: 'Write the setting as the message says.',
    example: example('rollbook.json', '{ "rip": { "⟦budgte→budget⟧": 25 } }'),
  },
};
