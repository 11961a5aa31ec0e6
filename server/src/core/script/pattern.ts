import { memoized } from '../memo.ts';
import { listed } from '../report/numbers.ts';
import type { Form, Slot } from './syntax.ts';

export type Piece =
  /** Any one of these words, in lower case. `usual` is the first, as the pattern writes it. */
  | { readonly words: readonly string[]; readonly usual: string }
  | { readonly slot: Slot; readonly optional: boolean };

const compiled = new WeakMap<Form, readonly Piece[]>();

export function piecesOf(form: Form): readonly Piece[] {
  let pieces = compiled.get(form);
  if (!pieces) {
    pieces = form.says.split(' ').map(toPiece);
    compiled.set(form, pieces);
  }
  return pieces;
}

function toPiece(text: string): Piece {
  const [, slot, optional] = /^\{(\w+)(\?)?\}$/.exec(text) ?? [];
  return slot
    ? { slot: slot as Slot, optional: optional !== undefined }
    : { words: text.toLowerCase().split('|'), usual: text.replace(/\|.*/, '') };
}

/** The first fixed word of a form, in all its spellings. */
export function keywordsOf(form: Form): readonly string[] {
  return piecesOf(form).find((piece) => 'words' in piece)?.words ?? [];
}

/** All the fixed words of a form, in all their spellings. */
export function fixedWordsOf(form: Form): string[] {
  return piecesOf(form).flatMap((piece) => ('words' in piece ? piece.words : []));
}

export const EXAMPLES: Readonly<Record<Slot, string>> = {
  actor: 'Brad',
  target: 'Orc',
  who: 'Brad',
  foes: '3 Orc',
  weapon: 'sword',
  spell: 'Heal',
  condition: '"held"',
  value: 'guards',
  table: 'Weather',
  column: 'Night',
  roller: 'Mira',
  reason: 'darkness',
  figure: 'Guard.AWR',
  traits: 'Stealth',
  roll: '2d6+3',
  amount: '2',
  number: '3',
  bonus: '+1',
  die: 'd10',
  faces: '4',
  distance: '30m',
  duration: '10 minutes',
};

/** The form with its blanks filled in: `Brad attacks Orc`. */
export function exampleOf(form: Form): string {
  return filledIn(form.says);
}

/** Things to type, as a message offers them. */
export function anyOf(choices: readonly string[]): string {
  const inCode = choices.map((choice) => `\`${choice}\``);
  return listed(inCode, 'or');
}

/** Each option that a line does not say fails with its example, so they are wanted again and again. */
const filledIn = memoized((says) =>
  says
    .replace(/\|\S+/g, '')
    .replace(/ ?\{\w+\?\}/g, '')
    .replace(/\{(\w+)\}/g, (_, slot: Slot) => EXAMPLES[slot]),
);
