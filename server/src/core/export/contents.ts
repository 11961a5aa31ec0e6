import type { Token } from 'markdown-it';
import { html, type Markup } from '../report/html/markup.ts';

/** Gives headings their anchors, as GitHub does, and lists those of the two highest levels. */
export class Contents {
  readonly anchors = new Set<string>();
  private readonly uses = new Map<string, number>();
  private readonly entries: { title: string; level: number; anchor: string }[] = [];

  /** Returns the heading's anchor. */
  add(title: string, level: number): string {
    const slug = slugOf(title);
    let anchor = slug;
    while (this.anchors.has(anchor)) {
      const uses = (this.uses.get(slug) ?? 0) + 1;
      this.uses.set(slug, uses);
      anchor = `${slug}-${uses}`;
    }
    this.anchors.add(anchor);
    this.entries.push({ title, level, anchor });
    return anchor;
  }

  /** The level of the adventure's chapters, which its appendices share. */
  get top(): number {
    return this.entries.length === 0 ? 2 : this.entries.reduce((top, { level }) => Math.min(top, level), 6);
  }

  html(): Markup {
    const { top } = this;
    const items = this.entries
      .filter(({ level }) => level <= top + 1)
      .map(
        ({ title, level, anchor }) =>
          html`<li class="${level === top ? 'chapter' : 'scene'}"><a href="#${anchor}">${title}</a></li>`,
      );
    return html`${items.length > 0 && html`<nav aria-label="Contents"><b>Contents</b><ul>${items}</ul></nav>\n`}`;
  }
}

export function slugOf(title: string): string {
  const words = title.toLowerCase().replace(/[^\p{L}\p{M}\p{N} _-]/gu, '');
  return words.replaceAll(' ', '-') || 'section';
}

export function levelOf({ tag }: Token): number {
  return Number(tag.slice(1));
}
