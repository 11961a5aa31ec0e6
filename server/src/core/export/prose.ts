import MarkdownIt, { type MarkdownIt as Parser, type Token } from 'markdown-it';
import { readChip } from '../adventure/chip.ts';
import { linesOf } from '../adventure/markdown.ts';
import { html, type Markup } from '../report/html/markup.ts';
import { adventureProse } from '../report/html/prose.ts';
import { dialect, type Footnotes, NOTE_NAME, unusedFootnotes } from './dialect.ts';
import type { Omission, Press } from './edition.ts';

const LEADS_ONLINE = /^(?:https?:\/\/|mailto:)/i;
/** Obsidian's `![Map|300](map.png)`. */
const IMAGE_SIZE = /\|\d+(?:x\d+)?$/;
const LONGEST_ADDRESS = 80;

/** Markdown on its way to a page. Raw HTML in it stays text. An edition may set any token in its own way. */
export class Prose {
  readonly tokens: Token[];
  /** What parsing alone has left out. */
  readonly omissions: readonly Omission[];
  private readonly parser: Parser = adventureProse(new MarkdownIt().use(dialect), {
    applies: () => true,
    callouts: true,
  });

  /** Where a page has several texts, `id` keeps their footnotes apart. */
  constructor(
    text: string,
    private readonly id?: string,
  ) {
    // Links and images are judged below, where one that is refused can be told of.
    this.parser.validateLink = () => true;
    const noted: Footnotes = {};
    this.tokens = this.parser.parse(text, noted);
    this.omissions = unusedFootnotes(noted).map((label) => ({
      message: `The footnote [^${label}] is left out: nothing refers to it.`,
    }));
  }

  /** Every token in the order of the page, with the line of its block. */
  *walk(): Generator<{ readonly token: Token; readonly line: number }> {
    let line = 0;
    for (const block of this.tokens) {
      if (block.map) [line] = linesOf(block);
      for (const token of withChildren(block)) yield { token, line };
    }
  }

  /** Takes the images in. `first` is the line of the adventure at which this text starts. */
  async illustrate(press: Press, first = 0): Promise<void> {
    for (const { token, line } of this.walk()) {
      if (token.type !== 'image') continue;
      const address = this.parser.normalizeLinkText(String(token.attrGet('src') ?? ''));
      const picture = await press.picture(String(token.attrGet('src') ?? ''));
      const words = wordsOf(token).replace(IMAGE_SIZE, '');
      if ('url' in picture) {
        const caption = words && html`<span class="caption" aria-hidden="true">${words}</span>`;
        setAs(token, html`<span class="figure"><img src="${picture.url}" alt="${words}">${caption}</span>`);
      } else {
        setAs(token, html`${words && html`<span class="caption">[${words}]</span>`}`);
        const name = address.length > LONGEST_ADDRESS ? `${address.slice(0, LONGEST_ADDRESS)}…` : address;
        press.omit({ line: first + line, message: `The image ${name} is left out: ${picture.refused}.` });
      }
    }
  }

  /** For a heading that is set apart from the text, as plain words. */
  footnoteMarks({ children }: Token): string {
    const marks = (children ?? []).filter(({ type }) => type === 'footnote_ref');
    return this.parser.renderer.renderInline(marks, this.parser.options, { docId: this.id });
  }

  /** A link to a file is dead in a page that travels alone, and tells the file's name. Only its words stay. */
  render(anchors: ReadonlySet<string> = new Set()): string {
    let isLive = false;
    for (const { token } of this.walk()) {
      if (token.type === NOTE_NAME) token.type = 'text';
      if (token.type === 'link_open') {
        const address = String(token.attrGet('href') ?? '');
        const [, anchor] = /^#(.*)/.exec(this.parser.normalizeLinkText(address)) ?? [];
        isLive = anchor === undefined ? LEADS_ONLINE.test(address) : anchors.has(anchor);
      }
      if (token.type.startsWith('link_') && !isLive) setAs(token, html``);
    }
    return this.parser.renderer.render(this.tokens, this.parser.options, { docId: this.id });
  }
}

function* withChildren(token: Token): Generator<Token> {
  yield token;
  for (const child of token.children ?? []) yield* withChildren(child);
}

export function setAs(token: Token, { source }: Markup): void {
  Object.assign(token, { type: 'html_inline', content: source, children: null });
}

/** What a heading or an image's description says, as plain text. */
export function wordsOf({ children }: Token): string {
  const words = (children ?? []).map((child) => {
    if (child.children) return wordsOf(child);
    const chip = child.type === 'code_inline' ? readChip(child.content) : undefined;
    if (chip) return chip.value ?? chip.text;
    return child.type.endsWith('break') ? ' ' : child.content;
  });
  return words.join('').trim();
}
