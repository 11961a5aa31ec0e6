import { type Aside, findAside } from '../aside.ts';

/** Lines count from the handout's mark. */
type Tell = (line: number, message: string) => void;

/** How far the lines below a mark of the GM's are left out. A paragraph takes its lists and inner quotes along. */
type Reach = 'paragraph' | 'handout';

const INNER_CALLOUT = /^[\s>*+\d.)-]*\[![^[\]]*\]/;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
const WORDS = /[\p{L}\p{N}]/u;

/** A handout's heading and lines without what may be the GM's. A line that lacks the quote's marks is undefined. */
export function sift(title: string, lines: readonly (string | undefined)[], omit: Tell): string[] {
  let hiding: Reach | undefined;
  const kept = lines.map((content, at) => {
    if (hiding === 'paragraph' && startsParagraph(content, lines[at - 1])) hiding = undefined;
    if (content === undefined) {
      if (!hiding) omit(at + 1, 'This line of a handout does not begin with >, so it is left out.');
      return '';
    }
    const aside = findAside(content);
    const wasHiding = hiding;
    const isBox = INNER_CALLOUT.test(content);
    if (hiding !== 'handout' && (isBox || aside))
      hiding = (aside && !isBox ? reachOf(aside, lines, at) : 'paragraph') ?? hiding;
    if (wasHiding) return '';
    if (isBox) omit(at + 1, 'This box inside a handout is left out.');
    else if (aside) omit(at + 1, reasonFor(content, aside, hiding));
    return isBox ? '' : without(content, aside);
  });
  return [`## ${headingOf(title, omit)}`, ...kept];
}

/** A handout may well be titled `Notes` or `Secret: the map`. */
function headingOf(title: string, omit: Tell): string {
  const aside = findAside(title);
  if (!aside || aside.leads) return title;
  omit(0, reasonFor(title, aside, undefined));
  return without(title, aside);
}

function startsParagraph(content: string | undefined, above: string | undefined): boolean {
  return above?.trim() === '' && /^[^\s>]/.test(content ?? '') && !LIST_ITEM.test(content ?? '');
}

/** A label on its own heads what is below it, and unless that is a list, nothing says where it ends. */
function reachOf(aside: Aside, lines: readonly (string | undefined)[], at: number): Reach | undefined {
  if (aside.isClosed) return undefined;
  if (WORDS.test(lines[at]?.slice(aside.text) ?? '')) return 'paragraph';
  let next = at + 1;
  while (next < lines.length && !lines[next]?.trim()) next++;
  return LIST_ITEM.test(lines[next] ?? '') ? 'paragraph' : 'handout';
}

function reasonFor(content: string, { label }: Aside, reach: Reach | undefined): string {
  const mark = content.slice(label.start, label.end);
  return `"${mark}" marks words as the GM's, so ${reach ? `the rest of this ${reach} is` : 'they are'} left out.`;
}

function without(content: string, aside: Aside | undefined): string {
  if (!aside) return content;
  return aside.leads ? '' : content.slice(0, aside.start) + content.slice(aside.end);
}
