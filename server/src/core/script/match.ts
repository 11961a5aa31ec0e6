import { nearest } from '../names.ts';
import { changeTo, type Fix } from '../problem.ts';
import { replacing } from '../text.ts';
import type { Cursor } from './cursor.ts';
import { anyOf, exampleOf, fixedWordsOf, type Piece, piecesOf } from './pattern.ts';
import { READERS } from './slots.ts';
import type { Form, Option, Phrase, Sentence, Slots } from './syntax.ts';

const COMMA = /,/y;
const SIGN = /[-+−–]/y;
const UP_TO_COMMA = /[^,]*/y;

/** Reads the rest of a line as this sentence with its options, or fails. */
export function matchSentence<S extends Sentence>(
  cursor: Cursor,
  sentence: S,
): { readonly main: Phrase<S>; readonly options: readonly Phrase<Option>[] } | undefined {
  const allowed = sentence.options ?? [];
  const main = matchForm(cursor, sentence, allowed);
  if (!main) return undefined;

  const options: Phrase<Option>[] = [];
  while (!cursor.done) {
    const comma = cursor.take(COMMA) !== undefined;
    const last = options.at(-1);
    if (!comma && last && !last.form.attached) return missingComma(cursor);
    const start = cursor.at;
    const option = matchOption(cursor, comma ? allowed : allowed.filter(({ attached }) => attached), allowed);
    if (!option && !comma) doubtName(cursor, start);
    if (!option) return notAnOption(cursor, sentence, comma);
    if (last && !option.form.repeatable && options.some(({ form }) => form === option.form))
      return saidTwice(cursor, option, last);
    options.push(option);
  }
  return { main, options };
}

function matchForm<F extends Form>(
  cursor: Cursor,
  form: F,
  options: readonly Option[],
): Phrase<F> | undefined {
  const start = cursor.at;
  const pieces = piecesOf(form);
  const slots: Partial<Record<keyof Slots, unknown>> = {};
  const example = (): string => exampleOf(form);

  for (const [index, piece] of pieces.entries()) {
    const from = cursor.at;
    if (cursor.done) cursor.wanted?.push({ form, piece: index, begun: false });
    if ('words' in piece) {
      const word = cursor.peekWord();
      if (!piece.words.includes(word.toLowerCase())) {
        cursor.missing = piece.usual;
        const message = `Write \`${piece.usual}\` here, as in \`${example()}\`.`;
        return cursor.expected(message, () => supplying(piece.usual, cursor, from));
      }
      cursor.moveTo(from + word.length);
      cursor.mark('keyword', cursor.spanFrom(from), form);
      continue;
    }
    const next = pieces[index + 1];
    if (piece.optional && (cursor.done || cursor.peek(COMMA))) continue;
    const atOptions = (at: Cursor): boolean => !next && startsOptions(at, options);
    const value = READERS[piece.slot](cursor, { stops: stopsBefore(next, options), atOptions, example });
    if (value === undefined) {
      if (cursor.done && cursor.at > from) cursor.wanted?.push({ form, piece: index, begun: true });
      return undefined;
    }
    slots[piece.slot] = value;
    cursor.mark(piece.slot, cursor.spanFrom(from), form, { [piece.slot]: value });
  }
  return { form, slots: slots as Partial<Slots>, span: cursor.spanFrom(start) };
}

/** The word that is wanted, in place of a misspelling of it or else before what is there. */
function supplying(wanted: string, { text, line }: Cursor, start: number): Fix[] {
  if (!/\p{L}/u.test(wanted)) return [];
  const typed = /^\p{L}*/u.exec(text.slice(start))?.[0] ?? '';
  if (nearest(typed, [wanted])) return [changeTo({ line, start, end: start + typed.length }, wanted)];
  const end = text.slice(0, start).trimEnd().length;
  return [{ title: `Add ${wanted}`, edits: [replacing({ line, start: end, end }, ` ${wanted}`)] }];
}

function stopsBefore(next: Piece | undefined, options: readonly Option[]): readonly string[] {
  if (next) return 'words' in next ? next.words : [];
  return options.flatMap((option) => {
    const [first] = piecesOf(option);
    return option.attached && first && 'words' in first ? first.words : [];
  });
}

function startsOptions(cursor: Cursor, options: readonly Option[]): boolean {
  const ahead = cursor.fork();
  ahead.take(COMMA);
  return ahead.peek(SIGN) !== undefined || matchOption(ahead, options, options) !== undefined;
}

/** The longest of the candidates that is said here. One that was begun but not finished leaves its failure. */
function matchOption(
  cursor: Cursor,
  candidates: readonly Option[],
  all: readonly Option[],
): Phrase<Option> | undefined {
  let best: { phrase: Phrase<Option>; attempt: Cursor } | undefined;
  let begun: Cursor | undefined;
  for (const option of candidates) {
    const attempt = cursor.fork();
    const phrase = matchForm(attempt, option, all);
    if (phrase && attempt.at > (best?.attempt.at ?? 0)) best = { phrase, attempt };
    const hasKeyword = attempt.marks.some(({ kind }) => kind === 'keyword');
    if (!phrase && hasKeyword && attempt.at > (begun?.at ?? 0)) begun = attempt;
  }
  if (begun?.failure && begun.marks.length > (best?.attempt.marks.length ?? 0)) {
    cursor.join(begun);
    return cursor.fail(begun.failure);
  }
  if (best) cursor.join(best.attempt);
  return best?.phrase;
}

/** In `Man at Arms`, the word that seemed to start an option may be part of the name before it. */
function doubtName(cursor: Cursor, start: number): void {
  const { failure, marks } = cursor;
  const at = marks.findIndex(({ kind, span }) => kind === 'keyword' && span.start === start);
  const [before, keyword] = [marks[at - 1], marks[at]];
  const { target, who, foes } = before?.slots ?? {};
  const name = (target ?? (who ?? foes)?.at(-1))?.name;
  const rest = cursor.text.slice(keyword?.span.end).replace(/,.*/, '').trimEnd();
  if (!failure || !keyword || !name || name.quoted || !/^\s+\p{L}/u.test(rest)) return;
  const span = { ...name.span, end: keyword.span.end + rest.length };
  const quoted = `"${cursor.text.slice(span.start, span.end)}"`;
  const word = cursor.text.slice(start, keyword.span.end);
  cursor.failure = {
    ...failure,
    message: `${failure.message} A name that holds \`${word}\` goes in quotes.`,
    fixes: () => [changeTo(span, quoted)],
  };
}

function saidTwice(cursor: Cursor, { form, span }: Phrase<Option>, before: Phrase<Option>): undefined {
  const message = `The line already says \`${exampleOf(form)}\` or the like. Keep one.`;
  const fix = { title: 'Remove this option', edits: [replacing({ ...span, start: before.span.end }, '')] };
  return cursor.fail({ code: 'duplicate', severity: 'error', message, span, fixes: () => [fix] });
}

function missingComma(cursor: Cursor): undefined {
  const { end } = cursor.spanFrom(0);
  const edits = [replacing({ line: cursor.line, start: end, end }, ',')];
  return cursor.expected('Put a comma before this.', () => [{ title: 'Add a comma', edits }]);
}

/** `6 tims` as `6 times`. */
function respelt(typed: string, options: readonly Option[]): string | undefined {
  const words = options.flatMap(fixedWordsOf);
  const meant = typed.replace(/\p{L}{3,}/u, (word) => nearest(word, words) ?? word);
  return meant.toLowerCase() === typed.toLowerCase() ? undefined : meant;
}

function notAnOption(cursor: Cursor, sentence: Sentence, afterComma: boolean): undefined {
  if (cursor.failure) return undefined;
  const options = sentence.options ?? [];
  if (cursor.peekWord().startsWith(')')) return cursor.expected('This bracket was never opened.');
  if (options.length === 0) return cursor.expected(`Nothing can follow \`${exampleOf(sentence)}\`.`);
  if (!afterComma && matchOption(cursor.fork(), options, options)) return missingComma(cursor);

  const start = cursor.at;
  const typed = cursor.take(UP_TO_COMMA)?.[0].trim() ?? '';
  const span = cursor.spanFrom(start);
  const examples = [...new Set(options.map(exampleOf))];
  const wordsOnly = examples.filter((example) => !/\d/.test(example));
  const meant = respelt(typed, options) ?? nearest(typed, wordsOnly);
  const advice = meant ? `Did you mean \`${meant}\`?` : `It takes ${anyOf(examples)}.`;
  return cursor.fail({
    code: 'syntax',
    severity: 'error',
    message: typed
      ? `\`${typed}\` is not an option of this line. ${advice}`
      : `Write an option after the comma. ${advice}`,
    span: typed ? span : { ...span, start: start - 1 },
    fixes: meant ? () => [changeTo(span, meant)] : undefined,
  });
}
