import { comparePositions } from '../../core/edits.ts';
import { type Role, usesIn } from '../../core/script/editor/uses.ts';
import type { Script } from '../../core/script/parse.ts';
import { groupMeant } from '../../core/script/syntax.ts';
import { TOKEN_TYPES as SHEET_TYPES, tokensOf } from '../../core/sheet/annotations.ts';
import type { Review } from '../../core/sheet/review.ts';
import type { Span } from '../../core/text.ts';
import { type Range, rangeOf } from '../documents/origin.ts';
import type { Pace } from '../host.ts';
import { reviewOf, type View, within } from '../place.ts';

export const TOKEN_TYPES = [...SHEET_TYPES, 'type', 'string'] as const;

type TokenType = (typeof TOKEN_TYPES)[number];

export interface Token {
  readonly range: Range;
  readonly type: TokenType;
}

interface Colored {
  readonly span: Span;
  readonly type: TokenType;
}

const TYPES: Readonly<Record<Role, TokenType>> = {
  character: 'class',
  roller: 'class',
  table: 'type',
  column: 'property',
  value: 'variable',
  condition: 'string',
  traits: 'function',
  spell: 'function',
  weapon: 'variable',
};

const known = new WeakMap<Review, readonly Colored[]>();

/** In the order of the page. Dice, comments and prose are left to the grammars. */
export async function semanticTokens({ part, scope }: View, range: Range, pace: Pace): Promise<Token[]> {
  const tokens: Token[] = [];
  for (const snippet of [...within(part.sheets, range), ...within(part.rolls, range)]) {
    const colored = snippet.kind === 'sheet' ? onSheet(reviewOf(snippet, scope)) : onRoll(snippet.script);
    for (const { span, type } of colored) tokens.push({ range: rangeOf(snippet.origin, span), type });
    await pace();
  }
  // An inline roll may be wrapped in the middle of a name, and a token cannot be.
  return tokens
    .filter(({ range: { start, end } }) => start.line === end.line && start.character < end.character)
    .sort((a, b) => comparePositions(a.range.start, b.range.start));
}

function onSheet(review: Review): readonly Colored[] {
  const colored = known.get(review) ?? tokensOf(review);
  known.set(review, colored);
  return colored;
}

function onRoll({ marks }: Script): Colored[] {
  return [
    ...marks.flatMap(({ kind, span }): Colored[] => (kind === 'keyword' ? [{ span, type: kind }] : [])),
    ...usesIn(marks).map(
      ({ role, name }): Colored => ({
        span: name.span,
        type: role === 'character' && groupMeant(name) ? 'keyword' : TYPES[role],
      }),
    ),
  ];
}
