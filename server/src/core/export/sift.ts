import { type Aside, findAside } from '../aside.ts';

/** Lines count from the handout's mark. */
type Tell = (line: number, message: string) => void;

/** How far the lines below a mark of the GM's are left out. A paragraph takes its lists and inner quotes along. */
type Reach = 'paragraph' | 'handout';

const INNER_CALLOUT = /^[\s>*+\d.)-]*\[![^[\]]*\]/;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
const HEADING = /^\s*#{1,6} /;
const FOOTNOTE = /\[\^([^\]]{1,40})\]:/;
const WORDS = /[\p{L}\p{N}]/u;

export interface QuotedLine {
  readonly text: string;
  /** It has the quote's marks. One that lacks them is never shown, but a secret may start on it. */
  readonly isQuoted: boolean;
}

/** A handout's heading and lines without what may be the GM's. */
export function sift(title: string, lines: readonly QuotedLine[], omit: Tell): string[] {
  const inTitle = asideOfTitle(title);
  let hiding: Reach | undefined = inTitle && !inTitle.isClosed ? 'paragraph' : undefined;
  if (inTitle) omit(0, reasonFor(title, inTitle, hiding));
  const kept = lines.map(({ text, isQuoted }, at) => {
    if (hiding === 'paragraph' && isQuoted && startsParagraph(text, lines[at - 1])) hiding = undefined;
    const isHidden = hiding !== undefined;
    const isBox = INNER_CALLOUT.test(text);
    const aside = isBox ? undefined : asideOfLine(text);
    // A mark counts even on a hidden line, as it may reach further than the one that hides it.
    const reach = isBox ? 'paragraph' : aside && reachOf(aside, lines, at);
    if (hiding !== 'handout') hiding = reach ?? hiding;
    if (isHidden) return '';

    if (!isQuoted) omit(at + 1, 'This line of a handout does not begin with >, so it is left out.');
    else if (isBox) omit(at + 1, 'This box inside a handout is left out.');
    if (aside && (isQuoted || hiding)) omit(at + 1, reasonFor(text, aside, hiding));
    return isBox || !isQuoted ? '' : without(text, aside);
  });
  return [`## ${without(title, inTitle)}`, ...kept];
}

/** A footnote's label may be the mark, as in `[^gm]: forged`. Spaces stand for its three signs, so that places hold. */
function asideOfLine(text: string): Aside | undefined {
  return findAside(text.replace(FOOTNOTE, '   $1:'));
}

/** A handout may well be titled `Notes` or `Secret: the map`. */
function asideOfTitle(title: string): Aside | undefined {
  const aside = findAside(title);
  return aside?.leads ? undefined : aside;
}

function startsParagraph(text: string, above: QuotedLine | undefined): boolean {
  return (
    above?.isQuoted === true && above.text.trim() === '' && /^[^\s>]/.test(text) && !LIST_ITEM.test(text)
  );
}

/** A label on its own or in a heading heads what is below it, and unless that is a list, nothing says where it ends. */
function reachOf(aside: Aside, lines: readonly QuotedLine[], at: number): Reach | undefined {
  if (aside.isClosed) return undefined;
  const text = lines[at]?.text ?? '';
  if (WORDS.test(text.slice(aside.text)) && !HEADING.test(text)) return 'paragraph';
  let next = at + 1;
  while (next < lines.length && !lines[next]?.text.trim()) next++;
  return LIST_ITEM.test(lines[next]?.text ?? '') ? 'paragraph' : 'handout';
}

function reasonFor(content: string, { label }: Aside, reach: Reach | undefined): string {
  const mark = content.slice(label.start, label.end);
  return `"${mark}" marks words as the GM's, so ${reach ? `the rest of this ${reach} is` : 'they are'} left out.`;
}

function without(content: string, aside: Aside | undefined): string {
  if (!aside) return content;
  return aside.leads ? '' : content.slice(0, aside.start) + content.slice(aside.end);
}
