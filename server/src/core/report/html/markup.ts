/** Text that is HTML already. Only `html` makes it, so a plain string is always escaped. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values are escaped, for element content and for attributes in quotes alike. */
export function html(strings: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(strings.reduce((source, text, index) => source + sourceOf(values[index - 1]) + text));
}

export function spaced(contents: readonly Content[]): Content {
  return contents.map((content, index) => [index > 0 && ' ', content]);
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
