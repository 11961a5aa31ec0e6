import { gridHtml } from '../report/html/grid.ts';
import { type Content, html, type Markup, spaced } from '../report/html/markup.ts';
import type { StatBlock } from '../sheet/stat-block.ts';

export function statBlockHtml({
  name,
  player,
  summary,
  abilities,
  lists,
  tables,
  private: asides,
}: StatBlock): Markup {
  const about = player && `Played by ${player} · ${summary}`;
  return html`<section class="stat-block">
<header><span class="name" role="heading" aria-level="3">${name}</span> <span class="about">${about}</span></header>
<dl class="abilities">${abilities.map(({ name, value }) => html`<div><dt>${name}</dt> <dd>${value}</dd></div> `)}</dl>
${lists.map(({ title, items }) => html`<p><b>${title}</b> ${itemsHtml(items)}</p>`)}
${tables.map(tableHtml)}
${asides.map(({ title, text }) => html`<p class="aside"><b>${title}</b> ${text}</p>`)}
</section>\n`;
}

/** A line breaks between items, so that no level is parted from its skill. */
function itemsHtml(items: readonly string[]): Content {
  return spaced(
    items.map((item, at) => html`<span class="item">${item}${at < items.length - 1 && ','}</span>`),
  );
}

function tableHtml({ header, rows }: StatBlock['tables'][number]): Markup {
  const isUsed = header.map((_, column) => rows.some((row) => row[column] && row[column] !== '–'));
  return gridHtml([header, ...rows].map((row) => row.filter((_, column) => isUsed[column])));
}

/** Fields are taken one by one, so that one which is added later is the GM's until it is named here. */
export function forPlayers({ name, game, player, summary, abilities, lists, tables }: StatBlock): StatBlock {
  return { name, game, player, summary, abilities, lists, tables, private: [] };
}
