import type { TextDocument } from 'vscode';
import {
  findInlineRolls,
  type InlineRoll,
  writeValue,
} from '../../../server/src/core/adventure/inline-rolls.ts';
import { parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import { type Adventure, describeErrors, snapshotOf, turns } from '../adventure/adventure.ts';
import { editDocument } from '../documents.ts';
import type { ChipPlace } from '../renderer/messages.ts';
import type { Server } from '../server/server.ts';
import { flashRoll } from './quick-roll.ts';
import { recordAt } from './record.ts';

/** Rolls a chip of `prose`, which is a notebook's cell or the whole text, and writes the value into it. */
export function rollInline(
  server: Server,
  adventure: Adventure,
  prose: TextDocument,
  chip: ChipPlace,
  cellOf: (roll: InlineRoll) => number,
): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const line = find(prose, chip).text;
    const answer = await server.request('rollbook/roll', { ...snapshotOf(adventure), line });
    if ('errors' in answer) throw new Error(describeErrors(answer.errors));
    // Looked up again, as the GM may have typed in the meantime.
    const roll = find(prose, chip);
    if ('act' in answer) return recordAt(adventure, cellOf(roll) + 1, line);
    flashRoll(answer.reports);
    return editDocument(prose.uri, [writeValue(roll, answer.value)]);
  });
}

function find(prose: TextDocument, { text, nth }: ChipPlace): InlineRoll {
  const rolls = findInlineRolls(parseMarkdown(prose.getText()));
  const roll = rolls.filter((each) => asRendered(each.text) === asRendered(text))[nth];
  if (!roll) throw new Error(`The roll “${text}” is no longer in the text.`);
  return roll;
}

function asRendered(line: string): string {
  return line.replaceAll('\\|', '|').replace(/\s+/g, ' ');
}
