import type { TextDocument } from 'vscode';
import {
  findInlineRolls,
  type InlineRoll,
  writeValue,
} from '../../../server/src/core/adventure/inline-rolls.ts';
import { parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { type Adventure, describeErrors, snapshotOf, turns } from '../adventure/adventure.ts';
import type { ChipPlace } from '../renderer/messages.ts';
import type { Server } from '../server/server.ts';
import { flashRoll } from './quick-roll.ts';
import { recordAt } from './record.ts';

/** Text with inline rolls in it: a notebook's cell, or the whole of the text view. */
export interface Prose {
  readonly document: TextDocument;
  cellOf(roll: InlineRoll): number;
  write(edit: Edit): Promise<void>;
}

/** Rolls a chip and writes the value into it. An act of play becomes a cell below instead. */
export function rollInline(
  server: Server,
  adventure: Adventure,
  prose: Prose,
  chip: ChipPlace,
): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const line = find(prose, chip).text;
    const answer = await server.request('rollbook/roll', { ...snapshotOf(adventure), line });
    if ('errors' in answer) throw new Error(describeErrors(answer.errors));
    // Looked up again, as the GM may have typed in the meantime.
    const roll = find(prose, chip);
    if ('act' in answer) return recordAt(adventure, prose.cellOf(roll) + 1, line);
    flashRoll(answer.reports);
    return prose.write(writeValue(roll, answer.value));
  });
}

function find({ document }: Prose, { text, nth }: ChipPlace): InlineRoll {
  const rolls = findInlineRolls(parseMarkdown(document.getText()));
  const roll = rolls.filter((each) => asRendered(each.text) === asRendered(text))[nth];
  if (!roll) throw new Error(`The roll “${text}” is no longer in the text.`);
  return roll;
}

function asRendered(line: string): string {
  return line.replaceAll('\\|', '|').replace(/\s+/g, ' ');
}
