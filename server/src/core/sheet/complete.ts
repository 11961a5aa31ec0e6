import type { Position, Span } from '../text.ts';
import { findBrackets } from './brackets.ts';
import { type Key, LIKE, STATS } from './keys.ts';
import type { Label, Line } from './line.ts';
import type { Family } from './lineage.ts';
import { splitAtCommas } from './phrase.ts';
import type { Review } from './review.ts';
import type { Suggestion } from './rules.ts';
import { fieldOf, type Sheet } from './sheet.ts';

export interface Completion extends Suggestion {
  /** Plain text, to take the place of `span`. */
  readonly insert: string;
  readonly span: Span;
}

/** Suggestions that all replace what stands between `start` and the end of the word at the cursor. */
interface Offer {
  readonly start: number;
  readonly suggestions: readonly Suggestion[];
}

const LAST_WORD = /(\p{L}+) +$/u;
const LAST_NAME = /(\p{L}[^,:([\d]*?(?:[([][^()[\]]*[)\]])?)(?:-| +)$/u;

/** What could be written at the cursor, best first. */
export function completeAt(review: Review, { line, character }: Position, family: Family): Completion[] {
  const row = review.sheet.rows[line];
  if (!row || row.role === 'name' || row.role === 'title' || line < review.sheet.heading.line) return [];
  const { plain, comment } = row.line;
  if (comment && character > comment.start) return [];
  const cursor = Math.min(character, plain.length);
  const end = cursor + (/^[\p{L}\p{M}]*/u.exec(plain.slice(cursor))?.[0].length ?? 0);
  const offers = [
    ...nameOffers(review.sheet, line),
    ...offersAt(review, { line, character: cursor }, family),
  ];
  return offers.flatMap(({ start, suggestions }) =>
    suggestions.map((suggestion) => ({
      ...suggestion,
      insert: suggestion.insert ?? suggestion.label,
      span: { line, start: Math.min(start, cursor), end },
    })),
  );
}

function offersAt(review: Review, position: Position, family: Family): Offer[] {
  const { sheet } = review;
  const row = sheet.rows[position.line];
  if (!row) return [];
  const { line, role, within } = row;
  const { label, content } = line;
  const cursor = position.character;
  const levels =
    role === 'prose' ? [] : levelsAt(review, role === 'stats' ? STATS : (within ?? STATS), line, position);
  if (levels.length > 0) return [{ start: cursor, suggestions: levels }];
  if (role === 'key' && label && cursor > label.word.end)
    return afterKey(review, line, label, position, family);
  const start = content.text ? content.start : cursor;
  const startsLine = /^[\p{L} ]*$/u.test(line.plain.slice(start, cursor));
  const keys = startsLine
    ? [{ start, suggestions: keySuggestions(sheet, position.line, label?.colon === true) }]
    : [];
  if (role === 'key') return keys;
  if (role === 'prose') return start === 0 && /^\p{Lu}\p{L}*$/u.test(content.text) ? keys : [];
  if (within && role !== 'stats') {
    const entries = inList(review, within, line, start, position);
    return start === 0 ? [entries, ...keys] : [entries];
  }
  return [...statOffers(sheet, line, position), ...(role === 'stats' && cursor > start + 3 ? [] : keys)];
}

/** Only where a name is followed by nothing but the gap before its number. */
function levelsAt({ assessment }: Review, list: Key, { plain }: Line, position: Position): Suggestion[] {
  const { character } = position;
  const before = plain.slice(Math.max(0, character - 100), character);
  const subject = (list === STATS ? LAST_WORD : LAST_NAME).exec(before)?.[1];
  return subject && !/^ *\d/.test(plain.slice(character)) ? assessment.levels(list, subject, position) : [];
}

/** A sheet that has no name yet needs one first. What is typed on its first line may be it. */
function nameOffers({ name, heading }: Sheet, line: number): Offer[] {
  if (name || line !== heading.line || /[\d:]/.test(heading.text)) return [];
  const label = `# ${heading.text || 'Name'}`;
  const documentation = 'A sheet starts with its character’s name.';
  return [
    { start: 0, suggestions: [{ label, kind: 'character', insert: `# ${heading.text}`, documentation }] },
  ];
}

function afterKey(review: Review, line: Line, label: Label, position: Position, family: Family): Offer[] {
  const { sheet } = review;
  const named = label.key ?? label.near;
  const key = named?.sameAs ?? named;
  const start = label.value.text ? label.value.start : position.character;
  if (key?.holds === 'list') return [inList(review, key, line, start, position)];
  if (key === STATS) return statOffers(sheet, line, position);
  const values =
    key === LIKE ? [...family.names()].filter((name) => name !== sheet.name?.text) : (key?.examples ?? []);
  const space = line.plain[Math.min(start, position.character) - 1] === ':' ? ' ' : '';
  const kind = key === LIKE ? 'character' : 'value';
  return [{ start, suggestions: values.map((value) => ({ label: value, kind, insert: space + value })) }];
}

function keySuggestions(sheet: Sheet, line: number, hasColon: boolean): Suggestion[] {
  const isMissing = (key: Key): boolean => (fieldOf(sheet, key)?.label.line ?? line) === line;
  return sheet.rules.vocabulary.keys.rows
    .filter((key) => key !== STATS && !key.sameAs && isMissing(key))
    .map(({ name, holds, about }) => ({
      label: `${name}:`,
      kind: 'key',
      insert: hasColon ? name : `${name}:${holds === 'list' ? '' : ' '}`,
      documentation: about,
    }));
}

function statOffers({ rules, stats }: Sheet, { plain }: Line, { line, character }: Position): Offer[] {
  const before = plain.slice(Math.max(0, character - 40), character);
  const word = /\p{L}*$/u.exec(before)?.[0] ?? '';
  // A number, or the place for one.
  if (!word && /(?:\d|\p{L}[ :]+)$/u.test(before)) return [];
  const start = character - word.length;
  const given = stats
    .filter(({ label }) => label.line !== line || label.start !== start)
    .map(({ name }) => name);
  const hasValue = /^\p{L}*[ :]+\d/u.test(plain.slice(character));
  const suggestions = rules.vocabulary.stats.rows
    .filter(({ name }) => !given.includes(name))
    .map(
      ({ name, about }): Suggestion => ({
        label: name,
        kind: 'ability',
        insert: hasValue ? name : `${name} `,
        leadsOn: !hasValue,
        documentation: about,
      }),
    );
  return [{ start, suggestions }];
}

function inList({ assessment }: Review, list: Key, { plain }: Line, from: number, position: Position): Offer {
  const { character } = position;
  const typed = `${plain.slice(0, character)}_`;
  const entry = splitAtCommas(typed, Math.min(from, character)).at(-1);
  const start = entry?.start ?? character;
  const text = plain.slice(start, character);
  const { brackets, faults } = findBrackets(text);
  const open = faults.length > 0 ? brackets.at(-1) : undefined;
  const nameOnly = /^[\p{L}\p{M}]*(?:[-: ]+\d| *[([])/u.test(plain.slice(character));
  if (open) {
    const subject = text.slice(0, brackets[0]?.start).trim();
    const word =
      text
        .slice(open.start + 1)
        .split(/,|(?<=\p{L})\+/u)
        .at(-1)
        ?.trimStart() ?? '';
    const suggestions = assessment.suggest(list, {
      position,
      bracket: { opener: open.opener, subject },
      nameOnly,
    });
    return { start: character - word.length, suggestions };
  }
  const count = /^\d+ +/.exec(text)?.[0].length ?? 0;
  const isName = !/[\d)\]]/.test(text.slice(count));
  return {
    start: start + count,
    suggestions: isName ? assessment.suggest(list, { position, nameOnly }) : [],
  };
}
