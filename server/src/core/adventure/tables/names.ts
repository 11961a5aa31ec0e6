import { fold } from '../../names.ts';
import { dieIn } from './die-column.ts';
import type { Outline } from './find.ts';
import type { Title, WrittenTable } from './written.ts';

/** A table under one of its names. In a notebook, the two may be in different parts, that is cells. */
export interface NamedTable<Part> {
  readonly name: string;
  readonly title: Title;
  readonly titlePart: Part;
  readonly written: WrittenTable;
  readonly part: Part;
}

interface Section<Part> {
  readonly heading?: { readonly title: Title; readonly titlePart: Part };
  readonly tables: { readonly written: WrittenTable; readonly part: Part }[];
}

const KINDS = ['die', 'even', 'list'] as const;

/**
 * A heading names one table of those below it: one with a die before one without, and that before
 * a list. A line in bold names the table right under it.
 */
export function nameTables<Part extends { readonly outline: Outline }>(
  parts: readonly Part[],
): NamedTable<Part>[] {
  const sections: Section<Part>[] = [{ tables: [] }];
  for (const part of parts) {
    for (const item of part.outline) {
      if ('level' in item) sections.push({ heading: { title: item, titlePart: part }, tables: [] });
      else sections.at(-1)?.tables.push({ written: item, part });
    }
  }
  return sections.filter(({ tables }) => tables.length > 0).flatMap(namedIn);
}

function namedIn<Part>({ heading, tables }: Section<Part>): NamedTable<Part>[] {
  const main = KINDS.map((kind) => tables.find(({ written }) => written.kind === kind)).find(Boolean);
  return tables.flatMap((table) => {
    const { caption } = table.written;
    const titles = heading && table === main ? [heading] : [];
    if (caption) titles.push({ title: caption, titlePart: table.part });
    const names = titles.flatMap((titled) =>
      spellings(titled.title.text).map((name) => ({ name, ...titled, ...table })),
    );
    return names.filter(({ name }, at) => names.findIndex((other) => fold(other.name) === fold(name)) === at);
  });
}

/** "Rumors (d6)" answers to "Rumors" too. */
export function spellings(title: string): string[] {
  const bracket = title.lastIndexOf('(');
  const withDie = bracket > 0 && title.endsWith(')') && dieIn(title.slice(bracket + 1, -1));
  return (withDie ? [title.slice(0, bracket).trim(), title] : [title]).filter((name) => name !== '');
}
