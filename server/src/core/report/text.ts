import { figure, percent } from './numbers.ts';
import type { Chart, Part, Report, Step, Thrown } from './report.ts';

const BAR_WIDTH = 24;
const MOST_BARS = 24;

/** A report as plain text, for the saved file and the terminal. */
export function reportLines(report: Report): string[] {
  const { line, outcome, steps = [], charts = [], grid, parts = [] } = report;
  const details = [
    ...steps.map(stepText),
    ...charts.flatMap(chartLines),
    ...(grid ? aligned(grid) : []),
    ...parts.flatMap(reportLines),
  ];
  const heading = line === undefined ? outcome : `${line} → ${outcome}`;
  return [heading, ...details.map((detail) => `  ${detail}`)];
}

function stepText([label, ...parts]: Step): string {
  const text = parts.map(partText).join(' ');
  return label ? `${label}: ${text}` : text;
}

function partText(part: Part): string {
  return typeof part === 'string' ? part : thrownText(part);
}

/** `[6 4 (1)]`: a face in round brackets did not count. */
function thrownText({ f: faces, x }: Thrown): string {
  const dropped = new Set(x);
  return `[${faces.map((face, index) => (dropped.has(index) ? `(${figure(face)})` : figure(face))).join(' ')}]`;
}

function chartLines(chart: Chart): string[] {
  switch (chart.kind) {
    case 'outcomes':
      return aligned(chart.shares.map(([outcome, chance]) => [outcome, percent(chance), bar(chance)]));
    case 'balance':
      return aligned([
        [chart.foe, 'win', 'a death', ''],
        ...chart.points.map(([foes, win, death]) => [figure(foes), percent(win), percent(death), bar(win)]),
      ]);
    case 'distribution':
      return distributionLines(chart);
  }
}

function distributionLines({ of, points, step = 1 }: Extract<Chart, { kind: 'distribution' }>): string[] {
  const merged = Math.ceil(points.length / MOST_BARS);
  const bars: { label: string; chance: number; atLeast: number }[] = [];
  for (const [index, [value, , atLeast]] of points.entries()) {
    if (index % merged !== 0) continue;
    const run = points.slice(index, index + merged);
    const last = (run.at(-1)?.[0] ?? value) + Math.max(0, step - 1);
    const label = last === value ? figure(value) : `${figure(value)} to ${figure(last)}`;
    bars.push({ label, chance: run.reduce((sum, [, chance]) => sum + chance, 0), atLeast });
  }
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return aligned([
    [of, 'chance', 'at least', ''],
    ...bars.map(({ label, chance, atLeast }) => [
      label,
      percent(chance),
      percent(atLeast),
      bar(chance / tallest),
    ]),
  ]);
}

function bar(share: number): string {
  return '█'.repeat(Math.round(Math.min(1, Math.max(0, share || 0)) * BAR_WIDTH));
}

/** Columns of figures are set to the right, and columns of words to the left. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const columns = (rows[0] ?? []).map((_, column) => {
    const cells = rows.map((row) => row[column] ?? '');
    return {
      width: cells.reduce((widest, cell) => Math.max(widest, cell.length), 0),
      figures: cells.slice(1).every((cell) => /^[<>−\d][\d.,%]*$/.test(cell)),
    };
  });
  return rows.map((row) =>
    columns
      .map(({ width, figures }, column) => (row[column] ?? '')[figures ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd(),
  );
}
