import { fold, holdsInOrder } from '../../names.ts';
import { type Edit, type Position, replacing, type Span } from '../../text.ts';
import { wordsOf } from '../comments.ts';
import type { Lore } from './lore.ts';
import { offerModifiers } from './notation.ts';
import type { Offer } from './offer.ts';
import { offerNames } from './offer-names.ts';
import { offerWords } from './offer-words.ts';

export interface LineCompletion extends Offer {
  readonly span: Span;
  /** Made along with it, elsewhere on the line. */
  readonly edits?: readonly Edit[];
}

const WORD_BEFORE = /[\p{L}\p{M}\p{N}'’_]*$/u;
const WORD_AFTER = /^[\p{L}\p{M}\p{N}'’_]*/u;
const PHRASE_START = /(?<=^|[\s,:+.(*])[^\s,]/g;
const QUOTE = /^["“]/;

/** How many words of a name or a phrase may already have been typed. */
const MOST_WORDS = 5;
const LONGEST_LINE = 2000;

/** What could be written at a cursor in one roll line, best first. */
export function completeLine(text: string, cursor: Position, lore: Lore): LineCompletion[] {
  const before = text.slice(0, cursor.character);
  const isComment = wordsOf(`${before}x`).end <= before.length;
  if (isComment || before.length > LONGEST_LINE) return [];
  const word = before.length - (WORD_BEFORE.exec(before)?.[0].length ?? 0);
  const earlier = [...before.slice(0, word).matchAll(PHRASE_START)].map(({ index }) => index);
  const found = new Map<string, LineCompletion>();
  for (const start of [...earlier.slice(-MOST_WORDS), word]) {
    for (const each of completeFrom(start, text, cursor, lore)) {
      // `wounds` makes `takes 2 wounds` needless.
      const key = each.documentation ? `${each.documentation} ${each.label.split(' ').at(-1)}` : each.label;
      if (each.documentation || !found.has(key)) found.set(key, each);
    }
  }
  return [...found.values()];
}

/** The editor filters by the word at the cursor. What replaces more than that word must match to the letter. */
function completeFrom(
  start: number,
  text: string,
  { line, character }: Position,
  lore: Lore,
): LineCompletion[] {
  const [before, typed, after] = [text.slice(0, start), text.slice(start, character), text.slice(character)];
  const quote = QUOTE.exec(typed)?.[0] ?? '';
  const isOneWord = WORD_AFTER.exec(typed)?.[0] === typed;
  const begun = fold(`${typed.slice(quote.length)}x`).slice(0, -1);
  const continues = (label: string): boolean => fold(label).startsWith(begun);
  const names = offerNames(before, isOneWord ? (name) => holdsInOrder(fold(name), begun) : continues, lore);
  const words = quote || /[^\s,:]$/.test(before) ? [] : offerWords(before, lore.rehearsal);

  const rest = (quote && /^[^"”,]*["”]/.exec(after)?.[0]) || (WORD_AFTER.exec(after)?.[0] ?? '');
  const span = { line, start, end: character + rest.length };
  const gap = before.trimEnd().length;
  return [...offerModifiers(typed), ...names, ...words]
    .filter(({ label }) => isOneWord || continues(label))
    .map((offer) => ({
      ...offer,
      ...(quote && { filter: quote + offer.label }),
      ...(offer.needsComma && { edits: [replacing({ line, start: gap, end: gap }, ',')] }),
      span,
    }));
}
