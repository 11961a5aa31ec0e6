import { applyEdits } from '../../../server/src/core/edits.ts';
import { type Position, splitLines } from '../../../server/src/core/text.ts';
import type { Range } from '../../../server/src/service/documents/origin.ts';
import type { Editing } from '../../../server/src/service/editing.ts';
import type { TextEdits } from '../../../server/src/service/features/update-sheets.ts';
import { extra, fence, NOBODY, TestCampaign, uriOf } from '../campaign.ts';

export const A = 'a.adventure.md';

export const CAMPAIGN = {
  'party.rip': [
    extra(
      'Brad',
      'Player: Anna',
      'STR 4  END 4',
      'Skills:',
      '  Melee(sword)-5',
      '  Stealth-4',
      'Trappings:',
      '  Broadsword',
      '  Knife',
    ),
    extra(
      'Mira',
      'Player: Ben',
      'Skills:',
      '  Firing(crossbow)-4',
      'Spells:',
      '  Heal-3',
      'Trappings:',
      '  Crossbow',
    ),
  ].join('\n'),
  'foes.rip': [extra('Orc', 'Trappings:', '  Club'), extra('Orc Chief', 'Like: Orc', 'STR 5')].join('\n'),
  'kim.streed': extra('Kim', 'Strength 5  Body 5  Agility 5  Senses 5', 'Skills:', '  Chemistry 2'),
  'tables.md':
    '## Weather (d6)\n\n| d6 | Day | Night |\n|-|-|-|\n| 1-4 | Sun | Stars |\n| 5-6 | `roll: d4` clouds | Fog |\n',
};

export const roll = (...lines: string[]): string => fence('roll', ...lines);

/** The usual campaign and some more files, one of which may have a cursor, written `‸`. */
export class Desk extends TestCampaign {
  readonly uri: string;
  readonly cursor: Position;
  readonly editing: Editing = this.service.editing;

  constructor(marked: Record<string, string>) {
    const plain = Object.entries(marked).map(([path, text]) => [path, text.replace('‸', '')]);
    super({ ...CAMPAIGN, ...Object.fromEntries(plain) });
    const [path = A, text = ''] = Object.entries(marked).find(([, each]) => each.includes('‸')) ?? [];
    const before = splitLines(text.slice(0, text.indexOf('‸')));
    this.uri = uriOf(path);
    this.cursor = { line: before.length - 1, character: before.at(-1)?.length ?? 0 };
  }

  text(path = A): string {
    return String(this.files.get(uriOf(path)) ?? '');
  }

  wordsAt(uri: string, { start, end }: Range): string {
    return splitLines(this.text(uri))[start.line]?.slice(start.character, end.character) ?? '';
  }

  apply(changes: readonly TextEdits[]): Promise<void> {
    return this.change(
      Object.fromEntries(changes.map(({ uri, edits }) => [uri, applyEdits(this.text(uri), edits)])),
    );
  }

  /** Rolls each cell that has no result, and saves. */
  async play(path = A): Promise<void> {
    const { text, findings } = await this.service.runUnrolled(
      { uri: uriOf(path), text: this.text(path) },
      'seed',
      NOBODY,
    );
    if (findings.length > 0) throw new Error(findings[0]?.message);
    await this.change({ [path]: text });
  }
}
