import { LIMITS } from '../limits.ts';
import { counted, listed } from '../report/numbers.ts';
import { appending, puttingUnder, removing, rewriting } from './edits.ts';
import { type Findings, pastLimit } from './findings.ts';
import type { Vocabulary } from './line.ts';
import { type Phrase, type Piece, pieceOf, quoted } from './phrase.ts';
import type { Stat } from './sheet.ts';
import { type Figure, PRICE_COLUMN, readStatRow, type StatCell, type StatRow } from './stat-row.ts';

/** Gathers a sheet's abilities, from pairs on a line or from a row of names over a row of values. */
export class StatReader {
  readonly stats: Stat[] = [];
  total?: Phrase;
  private readonly names: string[] = [];
  /** A row of names that waits for its values. */
  header?: { readonly cells: readonly StatCell[]; readonly line: number };

  constructor(
    private readonly lines: readonly string[],
    private readonly vocabulary: Vocabulary,
    private readonly findings: Findings,
  ) {}

  readFrom(plain: string, start: number, line: number): void {
    this.read(readStatRow(plain, start, this.vocabulary.stats), line);
  }

  read(row: StatRow, line: number): void {
    if (row.isHeader) {
      this.header = { cells: row.cells, line };
      return;
    }
    for (const cell of row.cells) this.take(cell, line, cell.value, line);
    this.finishRow(row, line);
  }

  /** Takes the line if it is the values for the row of names above it. Any other line ends that row. */
  takesValues(row: StatRow | undefined, line: number): boolean {
    const { header } = this;
    if (!header) return false;
    if (!row?.values.length) {
      this.endHeader();
      return false;
    }
    this.header = undefined;
    for (const [column, cell] of header.cells.entries()) {
      const figure = row.values[column];
      if (PRICE_COLUMN.test(cell.word.text)) this.total = figure && this.phrase(figure, line);
      else this.take(cell, header.line, figure, line);
    }
    const extra = row.values[header.cells.length];
    if (extra) this.surplus(this.phrase(extra, line), header.cells.length, row.values.length);
    this.finishRow(row, line);
    return true;
  }

  /** A row of names that no values followed. */
  endHeader(): void {
    const { header } = this;
    if (!header) return;
    this.header = undefined;
    for (const cell of header.cells) this.take(cell, header.line, undefined, header.line);
  }

  private take({ name, word }: StatCell, line: number, figure: Figure | undefined, figureLine: number): void {
    const label = this.phrase(word, line);
    const value = figure && this.phrase(figure, figureLine);
    const level = figure?.level ?? 0;
    if (name === undefined) this.unknown(label);
    else if (!value) this.lacksValue(name, label);
    else if (level > LIMITS.figure)
      this.findings.report(value, [pastLimit(pieceOf(value.text, 0), LIMITS.figure)]);
    else if (this.names.includes(name)) this.repeated(name, label, value);
    else {
      this.names.push(name);
      this.stats.push({ name, label, value, level });
    }
  }

  private lacksValue(name: string, label: Phrase): void {
    this.findings.error('syntax', label, `Write a whole number for ${name}, as in "${name} 3".`, () =>
      /^[ ,;]*(?:\p{L}|$)/u.test(this.lines[label.line]?.slice(label.end) ?? '')
        ? [appending(label, ' 3', `Make ${name} 3`)]
        : [],
    );
  }

  private repeated(name: string, label: Phrase, value: Phrase): void {
    this.findings.error('duplicate', label, `This sheet already gives ${name}. Keep one.`, () =>
      value.line === label.line ? [removing({ ...label, end: value.end, text: name })] : [],
    );
  }

  private surplus(at: Phrase, names: number, values: number): void {
    const message = `There are ${counted(names, 'name')} above, but ${values} values here. Write one value for each name.`;
    this.findings.error('syntax', at, message, () => [removing(at)]);
  }

  private finishRow({ total, rest }: StatRow, line: number): void {
    if (total) this.total = this.phrase(total, line);
    if (!rest) return;
    const example = `${this.vocabulary.stats.rows[0]?.name} 4`;
    const message = `${quoted(rest.text)} is not understood. Write each name with a whole number, as in "${example}".`;
    this.findings.error('syntax', this.phrase(rest, line), message);
  }

  private unknown(label: Phrase): void {
    const { stats } = this.vocabulary;
    const meant = stats.nearest(label.text)?.name;
    const advice = meant
      ? `Did you mean ${meant}?`
      : `They are ${listed(stats.rows.map(({ name }) => name))}. A skill goes under Skills:.`;
    this.findings.error('unknown-name', label, `${quoted(label.text)} is not an ability. ${advice}`, () => {
      if (meant) return [rewriting(label, meant)];
      const leads = !/\p{L}/u.test(this.lines[label.line]?.slice(0, label.start) ?? '');
      return leads ? [puttingUnder('Skills:', label)] : [];
    });
  }

  private phrase({ text, start, end }: Piece, line: number): Phrase {
    return { line, start, end, text, lines: this.lines };
  }
}
