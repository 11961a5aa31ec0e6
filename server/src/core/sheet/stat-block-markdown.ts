import { escapeMarkdown } from './annotations.ts';
import type { StatBlock } from './stat-block.ts';

/** For a hover. It leaves out what is private, as the players may be able to see the screen. */
export function statBlockMarkdown(block: StatBlock, remark?: string): string {
  const { name, player, summary, abilities, lists, tables } = block;
  const about = [player, summary].filter(Boolean).join(' · ');
  return [
    `**${escapeMarkdown(name)}**${about && ` · ${escapeMarkdown(about)}`}`,
    remark && `*${escapeMarkdown(remark)}*`,
    abilities.map((each) => `${escapeMarkdown(each.name)} **${escapeMarkdown(each.value)}**`).join(' · '),
    lists.map(({ title, items }) => `**${title}:** ${escapeMarkdown(items.join(', '))}`).join('  \n'),
    ...tables.map(({ header, rows }) => markdownTable(header, rows)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Columns with nothing under their heading are left out. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const filled = [...header.keys()].filter((column) => rows.some((row) => row[column]));
  // Hovers set a table's cells hard against each other.
  const line = (cells: readonly string[]): string =>
    `| ${filled.map((column) => escapeMarkdown(cells[column] ?? '')).join('&emsp; | ')} |`;
  return [line(header), `|${':--|'.repeat(filled.length)}`, ...rows.map(line)].join('\n');
}
