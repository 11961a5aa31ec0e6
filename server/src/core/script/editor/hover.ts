import { entryText, type RandomTable } from '../../adventure/random-table.ts';
import { writeRange } from '../../adventure/tables/ranges.ts';
import { exactDistribution } from '../../dice/exact.ts';
import { parseExpression } from '../../dice/parse.ts';
import { fold } from '../../names.ts';
import type { Actor } from '../../play/actor.ts';
import { foundIn } from '../../play/scope.ts';
import type { Work } from '../../play/work.ts';
import { figure, percent } from '../../report/numbers.ts';
import { reportLines } from '../../report/text.ts';
import { escapeMarkdown } from '../../sheet/annotations.ts';
import { markdownTable, statBlockMarkdown } from '../../sheet/stat-block-markdown.ts';
import { type Position, type Span, touches } from '../../text.ts';
import type { Script } from '../parse.ts';
import { piecesOf } from '../pattern.ts';
import { type Form, groupMeant, type Line, type Mark, typed } from '../syntax.ts';
import { isQuick, quickOdds } from './chances.ts';
import { type Lore, levelOf, weaponFigures, weaponMeant } from './lore.ts';
import { explainNotation } from './notation.ts';
import { ABOUT_GROUPS, healthOf, standing } from './offer-names.ts';
import { ODDS } from './offer-words.ts';
import { actorsFor, withCounter } from './referents.ts';
import { subjectOf, type Use, usesIn } from './uses.ts';

const MOST_ROWS = 20;

/** Paragraphs of Markdown. */
type Told = readonly (string | undefined)[];

/** What the words at a cursor mean: a name if they are one, and else their verb or option. */
export function* hoverOnLine(
  script: Script,
  position: Position,
  lore: Lore,
): Work<{ span: Span; markdown: string } | undefined> {
  const marks = script.marks.filter(({ span }) => span.line === position.line);
  const uses = usesIn(marks);
  const use = uses.find(({ name }) => touches(name.span, position));
  const mark = marks.find(({ span }) => touches(span, position));
  const span = use?.name.span ?? mark?.span;
  const told = use ? aboutName(use, uses, lore) : yield* aboutMark(script, mark, lore);
  const markdown = told.filter(Boolean).join('\n\n');
  return span && markdown ? { span, markdown } : undefined;
}

function* aboutMark({ lines }: Script, mark: Mark | undefined, lore: Lore): Work<Told> {
  if (!mark || mark.kind === 'label') return [];
  const line = lines.find(({ span }) => span.line === mark.span.line);
  const isMain = !mark.form || mark.form === line?.main.form;
  const report = line && isMain ? (yield* quickOdds(line, lore))?.report : undefined;
  const [, ...chart] = report?.charts ? reportLines({ outcome: '', charts: report.charts.slice(0, 1) }) : [];
  const rows = chart.map((row) => row.trimEnd().slice(2));
  return [
    ...(mark.kind === 'roll' && report ? [] : aboutForm(mark.form ?? ODDS)),
    line && notationOf(mark, line),
    report && bold(report.outcome),
    rows.length > 2 && mark.kind !== 'keyword' ? ['```text', ...rows, '```'].join('\n') : undefined,
  ];
}

function notationOf({ slots = {} }: Mark, line: Line): string {
  const { roll, amount, duration, who, foes } = slots;
  const counts = (who ?? foes ?? []).map(({ count }) => count);
  return [roll, amount, duration?.amount, ...counts]
    .map(
      (expression) => expression && explainNotation(expression, (start, end) => typed(line, { start, end })),
    )
    .filter(Boolean)
    .join('\n');
}

function aboutForm(form: Form): Told {
  const words = piecesOf(form).map((piece) => ('words' in piece ? piece.usual : '…'));
  const title = words.join(' ').replace(/^… ?| …$/g, '');
  return [title && bold(title), form.about];
}

function aboutName(use: Use, uses: readonly Use[], lore: Lore): Told {
  const { text } = use.name;
  const subjects = actorsFor(lore.rehearsal, subjectOf(uses, use));
  switch (use.role) {
    case 'character':
    case 'roller':
      return aboutCharacter(use, lore);
    case 'table': {
      const table = foundIn(lore.rehearsal.scope.table(text));
      return [table && aboutTable(table)];
    }
    case 'value':
      return aboutValue(text, lore);
    case 'weapon':
      return subjects.slice(0, 1).flatMap((actor) => aboutWeapon(actor, use, lore));
    case 'traits':
    case 'spell':
      return [subjects.flatMap((actor) => aboutTrait(actor, text, lore)).join('  \n')];
    default:
      return use.mark.form ? aboutForm(use.mark.form) : [];
  }
}

function aboutCharacter(use: Use, lore: Lore): Told {
  const group = groupMeant(use.name);
  if (group) {
    const members = actorsFor(lore.present, use).map(
      (actor) => `- ${escapeMarkdown(`${actor.name} (${standing(actor)})`)}`,
    );
    return [bold(group), ABOUT_GROUPS[group], members.join('\n')];
  }
  const [actor] = actorsFor(withCounter(lore.rehearsal, use), use);
  const block = actor && lore.statBlock(actor.character.name);
  const now = use.count ? undefined : actor && lore.present.find(actor.name);
  return [block && statBlockMarkdown(block, now && afflictions(now))];
}

/** What play has done to them. */
function afflictions(actor: Actor): string | undefined {
  const { rules, conditions, name } = actor;
  const all = [...healthOf(actor), ...rules.notes(actor), ...conditions.map((each) => each.name)];
  return all.length > 0 ? `${name} now: ${all.join(', ')}` : undefined;
}

export function aboutTable({ name, die, columns, rows }: RandomTable): string {
  const { expression } = parseExpression(die, { names: false });
  const odds =
    expression && isQuick(expression, () => 0) ? exactDistribution(expression, () => 0) : undefined;
  const shown = rows
    .slice(0, MOST_ROWS)
    .map((row) => [
      writeRange(row),
      ...columns.map((_, at) => entryText(row.entries[at] ?? [])),
      odds ? percent(odds.atLeast(row.from) - odds.atLeast(row.to + 1)) : '',
    ]);
  const more = rows.length - shown.length;
  return `${bold(name)}\n\n${markdownTable([die, ...columns, 'Chance'], shown)}${more > 0 ? `\n\nand ${more} more` : ''}`;
}

function aboutValue(name: string, { rehearsal, present }: Lore): Told {
  const known = rehearsal.values.get(fold(name));
  const now = present.values.get(fold(name));
  if (!known) return [];
  return [
    now ? `${bold(known.name)} is ${figure(now.value)}.` : `${bold(known.name)} has not been rolled yet.`,
  ];
}

function aboutWeapon(actor: Actor, { name }: Use, lore: Lore): Told {
  const weapon = weaponMeant(lore, actor, name);
  const figures = weaponFigures(lore, actor, weapon);
  return figures ? [bold(`${actor.name}’s ${weapon}`), markdownTable(figures.header, figures.rows)] : [];
}

function aboutTrait(actor: Actor, trait: string, { present, rehearsal }: Lore): string[] {
  const level = levelOf(rehearsal, present.find(actor.name) ?? actor, trait);
  return level === undefined ? [] : [`${escapeMarkdown(actor.name)}: ${bold(`${trait} ${figure(level)}`)}`];
}

function bold(text: string): string {
  return `**${escapeMarkdown(text)}**`;
}
