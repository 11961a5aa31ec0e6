import { type Position, type Span, touches } from '../text.ts';
import { LIKE } from './keys.ts';
import { spanOf } from './phrase.ts';
import type { Review } from './review.ts';
import type { Annotation, TokenType } from './rules.ts';
import { isOn } from './sheet.ts';

export { TOKEN_TYPES, type TokenType } from './rules.ts';

export function hintsOf(review: Review): { position: Position; label: string }[] {
  return annotationsOf(review).flatMap(({ at, hint }) =>
    hint ? { position: { line: at.line, character: at.end }, label: hint } : [],
  );
}

/** In the order of the text. An aside may stand within another's words, and tokens must not overlap. */
export function tokensOf(review: Review): { span: Span; type: TokenType }[] {
  const tokens: { span: Span; type: TokenType }[] = [];
  for (const { at, token } of annotationsOf(review)) {
    const last = tokens.at(-1)?.span;
    const isFree = last?.line !== at.line || last.end <= at.start;
    if (token && at.end > at.start && isFree) tokens.push({ span: spanOf(at), type: token });
  }
  return tokens;
}

/** Where several could answer, the one about the fewest words does. */
export function hoverAt(review: Review, position: Position): { span: Span; markdown: string } | undefined {
  const [found] = annotationsOf(review)
    .filter(({ at, hover }) => hover && touches(at, position))
    .sort(({ at: a }, { at: b }) => a.end - a.start - (b.end - b.start));
  if (!found?.hover) return undefined;
  const [title, ...paragraphs] = found.hover().filter(Boolean).map(escapeMarkdown);
  return { span: spanOf(found.at), markdown: [`**${title}**`, ...paragraphs].join('\n\n') };
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&$]|^[#+-](?=[ #])/g, '\\$&');
}

function annotationsOf({ sheet, assessment }: Review): Annotation[] {
  const all: Annotation[] = assessment.annotations().filter(({ at }) => isOn(sheet, at));
  if (sheet.name) all.push({ at: sheet.heading, token: 'class', hint: assessment.summary() });
  for (const { key, label, value } of sheet.fields) {
    all.push({ at: label, token: 'keyword', hover: () => [`${key.name}:`, key.about] });
    if (key === LIKE) all.push({ at: value, token: 'class' });
    else if (key.holds === 'value' && /^\d+$/.test(value.text)) all.push({ at: value, token: 'number' });
  }
  for (const { label, value } of sheet.stats)
    all.push({ at: label, token: 'property' }, { at: value, token: 'number' });
  return all.sort(({ at: a }, { at: b }) => a.line - b.line || a.start - b.start);
}
