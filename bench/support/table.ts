export interface Row {
  readonly work: string;
  /** Milliseconds, unless there is a unit. */
  readonly ours: number;
  readonly unit?: string;
  readonly peer?: { readonly name: string; readonly figure: number };
  /** `faster`: the peer's figure over ours is at least this. `atMost`: ours over the peer's is at most this. */
  readonly target?: { readonly faster: number } | { readonly atMost: number };
}

/** A missed target is shown, and fails nothing: timings depend on the machine. */
export function printTable(title: string, rows: readonly Row[]): void {
  const lines = [['Work', 'Rollbook', 'Peer', '', 'Ratio', 'Target', ''], ...rows.map(cellsOf)];
  const width = (column: number): number => Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    [1, 2, 4].includes(column) ? cell.padStart(width(column)) : cell.padEnd(width(column));
  console.log(`\n${title}`);
  for (const cells of lines) console.log(`  ${cells.map(padded).join('  ')}`.trimEnd());
}

function cellsOf({ work, ours, unit, peer, target }: Row): string[] {
  const shown = (figure: number): string => (unit ? `${rounded(figure)} ${unit}` : duration(figure));
  if (!peer) return [work, shown(ours)];
  const ratio = target && 'atMost' in target ? ours / peer.figure : peer.figure / ours;
  const cells = [work, shown(ours), shown(peer.figure), peer.name, `${rounded(ratio)}x`];
  if (!target) return cells;
  const [goal, met] =
    'atMost' in target
      ? [`at most ${target.atMost}x`, ratio <= target.atMost]
      : [`${target.faster}x faster`, ratio >= target.faster];
  return [...cells, goal, met ? 'met' : 'MISSED'];
}

function duration(ms: number): string {
  if (ms < 0.001) return `${rounded(ms * 1e6)} ns`;
  return ms < 1 ? `${rounded(ms * 1e3)} µs` : `${rounded(ms)} ms`;
}

function rounded(figure: number): number {
  return Number(figure.toPrecision(3));
}
