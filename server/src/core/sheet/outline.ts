import type { Aside } from '../aside.ts';
import { keyOf } from '../catalog.ts';
import type { Fix } from '../problem.ts';
import { SmallMap } from '../small-map.ts';
import { replacing } from '../text.ts';
import { aligning, commentingOut, movingUp, puttingUnder, removing, rewriting } from './edits.ts';
import { Findings } from './findings.ts';
import { type Key, NOTES, PLAYED, SECRET } from './keys.ts';
import {
  beforeAside,
  entriesOf,
  entriesOn,
  indentOf,
  keyOfAside,
  type Label,
  type Line,
  type Vocabulary,
} from './line.ts';
import { type Phrase, type Piece, pieceOf, quoted } from './phrase.ts';
import { type Entry, type Field, fieldOf, type Role, type Row, type Stat } from './sheet.ts';
import type { StatRow } from './stat-row.ts';
import { StatReader } from './stats.ts';

/** Sorts the lines of a sheet into keys, abilities, entries and prose, one line at a time. */
export class Outline {
  readonly rows: Row[] = [];
  readonly fields: Field[] = [];
  readonly lists = new SmallMap<Key, Entry[]>();
  readonly comments: Phrase[] = [];
  readonly findings = new Findings();
  private readonly statReader: StatReader;
  private within?: Key;
  /** Those of the list that is open, if one is. */
  private entries?: Entry[];
  /** The least indent of the sheet's keys so far. */
  private margin?: number;
  /** A key that is indented further than this is part of the open prose. */
  private proseIndent = 0;

  constructor(
    readonly lines: readonly string[],
    private readonly vocabulary: Vocabulary,
  ) {
    this.statReader = new StatReader(lines, vocabulary, this.findings);
  }

  get stats(): readonly Stat[] {
    return this.statReader.stats;
  }

  get statTotal(): Phrase | undefined {
    return this.statReader.total;
  }

  /** A piece of the line being read. */
  phrase({ text, start, end }: Piece): Phrase {
    return { line: this.rows.length, start, end, text, lines: this.lines };
  }

  pass(line: Line, role: Role): void {
    if (line.aside && role !== 'prose' && role !== 'title') this.setAside(line, line.aside);
    if (line.comment) this.comments.push(this.phrase(line.comment));
    this.addRow(line, role);
  }

  read(line: Line): void {
    const { within } = this;
    if (line.isLoneEntry && within && this.entries && !this.statReader.header) {
      this.enter(within, line.content);
      this.addRow(line, 'entry');
    } else this.pass(line, this.sort(line));
  }

  finish(): void {
    this.statReader.endHeader();
  }

  private addRow(line: Line, role: Role): void {
    const { within } = this;
    const { row } = line;
    if (row !== undefined && row.role === role && row.within === within) this.rows.push(row);
    else {
      line.row = { line, role, within };
      this.rows.push(line.row);
    }
  }

  private sort(line: Line): Role {
    if (this.within && !this.entries && !this.endsProse(line)) return 'prose';
    if (line.isBlank) return 'blank';
    const { content, stats } = line;
    const label = line.bareLabel && this.standsOut(line) ? line.bareLabel : line.label;
    if (this.statReader.takesValues(stats, this.rows.length)) return 'stats';
    if (stats && this.isStats(stats, label)) {
      this.statReader.read(stats, this.rows.length);
      this.margin ??= indentOf(line);
      return 'stats';
    }
    const key = label && this.keyFor(label);
    if (label && key) return this.open(key, label, line);
    if (label && !(this.within && label.value.text)) return this.unknownKey(label);
    if (!this.within) return this.stray(content);
    this.list(this.within, entriesOn(line), content);
    return 'entry';
  }

  /** It is back at the margin of the keys, below an entry that is indented. */
  private standsOut(line: Line): boolean {
    const above = this.rows[this.entries?.at(-1)?.line ?? -1];
    const margin = this.margin ?? 0;
    return above?.role === 'entry' && indentOf(above.line) > margin && indentOf(line) <= margin;
  }

  /** Only a key's own name ends prose that goes on after the colon, so that "Weapons: two" cannot leak a secret. */
  private endsProse(line: Line): boolean {
    const { label, stats, content } = line;
    if (stats?.isWhole) this.readAsProse(content, 'move it above that line', movingUp);
    if (!label?.colon) return false;
    const { key, near, value, alias } = label;
    if ((key ?? near) === SECRET) return true;
    if (key && alias && value.text && key.holds !== 'value') return false;
    if (indentOf(line) > this.proseIndent) {
      if (key) this.readAsProse(label.word, 'indent it no further than that line', aligning);
      return false;
    }
    if (key || (near && !value.text && this.within === NOTES)) return true;
    if (near && (near === NOTES || !value.text || label.word.text.length > 5)) this.slip(label, near);
    return false;
  }

  private readAsProse(piece: Piece, remedy: string, fix: (at: Phrase, opening: Phrase) => Fix): void {
    const message = `This is read as text of ${this.within?.name}:. For it to count, ${remedy}.`;
    const at = this.phrase(piece);
    const opening = this.fields.at(-1)?.label;
    this.findings.inform('syntax', at, message, () => (opening ? [fix(at, opening)] : []));
  }

  private setAside({ plain }: Line, aside: Aside): void {
    const key = keyOfAside(aside);
    const label = this.phrase(pieceOf(plain, aside.label.start, aside.label.end));
    this.fields.push({ key, label, value: this.phrase(pieceOf(plain, aside.text, aside.end)) });
    const [reach, also] = aside.isClosed
      ? ['its bracket', '']
      : ['this line', ', as are the lines up to the next key'];
    const message = `The rest of ${reach} counts for nothing in play. It is kept from the players${also}. Write ${key.name}: at the start of a line of its own.`;
    this.findings.warn('unknown-name', label, message);
  }

  private isStats(row: StatRow, label: Label | undefined): boolean {
    if (label?.key) return row.isWhole;
    if (this.within) return row.isBeyondDoubt;
    return row.cells.some(({ name }) => name) || (!label && !row.rest && row.cells[0]?.value !== undefined);
  }

  private keyFor(label: Label): Key | undefined {
    const { key, near, value, colon, alias } = label;
    if (key) return colon || !this.within || !alias ? key : undefined;
    // `Stealth: 4` in a list is an entry, whatever key it resembles.
    if (
      !near ||
      (this.within?.holds === 'list' && near.holds !== 'prose' && value.text && near.lasting === undefined)
    ) {
      return undefined;
    }
    this.slip(label, near);
    return near;
  }

  private slip({ word, colon }: Label, meant: Key): void {
    const at = this.phrase(word);
    const message =
      keyOf(word.text) === keyOf(meant.name)
        ? `This is read as ${meant.name}:. Write its colon.`
        : `${quoted(word.text)} is not a key. Did you mean ${meant.name}:?`;
    this.findings.warn('unknown-name', at, message, () => [
      rewriting(at, colon ? meant.name : `${meant.name}:`),
    ]);
  }

  private open(named: Key, label: Label, line: Line): Role {
    const { plain, open } = line;
    const key = named.sameAs ?? named;
    const field = { key, label: this.phrase(label.word), value: this.phrase(beforeAside(line, label.value)) };
    this.noteIndent(key, indentOf(line));
    const { holds } = key;
    if (holds === 'value' && key !== PLAYED && fieldOf(this, key))
      this.repeated(field, this.phrase(pieceOf(plain, label.word.start)));
    else this.fields.push(field);
    if (holds === 'list' || holds === 'prose') this.goInto(key);
    else if (holds === 'stats' || !this.entries) this.goInto(undefined);
    if (label.value.text === '') return 'key';
    if (holds === 'list') this.list(key, entriesOf(open, label.value), label.value);
    if (holds === 'stats') this.statReader.readFrom(open, label.value.start, this.rows.length);
    return 'key';
  }

  private repeated({ key, label }: Field, whole: Phrase): void {
    this.findings.error('duplicate', label, `This sheet already has a ${key.name}: line. Keep one.`, () => [
      removing(whole),
    ]);
  }

  private goInto(key: Key | undefined): void {
    this.within = key;
    this.entries = key?.holds === 'list' ? (this.lists.get(key) ?? []) : undefined;
    if (key && this.entries) this.lists.swap(key, this.entries);
  }

  private noteIndent(key: Key, indent: number): void {
    if (key.holds === 'prose') {
      const own = Math.max(indent, this.margin ?? 0);
      this.proseIndent = this.within?.holds === 'prose' ? Math.min(own, this.proseIndent) : own;
    }
    this.margin = Math.min(indent, this.margin ?? indent);
  }

  private list(list: Key, pieces: readonly Piece[], whole: Piece): void {
    if (pieces.length === 1 && pieces[0]) this.enter(list, pieces[0]);
    else if (list.priced && pieces.length > 1 && describesOneThing(pieces)) this.enter(list, whole);
    else for (const piece of pieces) this.enter(list, piece);
  }

  private enter(list: Key, { text, start, end }: Piece): void {
    const entry = { line: this.rows.length, start, end, text, lines: this.lines, list };
    if (end - start > LONGEST_ENTRY) this.findings.error('limit', entry, TOO_LONG);
    else this.entries?.push(entry);
  }

  private unknownKey({ word }: Label): Role {
    const at = this.phrase(word);
    const lists = this.listLabels().join(', ');
    const message = `${quoted(word.text)} is not a key. Lists go under ${lists}; any other text goes after Notes:.`;
    this.findings.warn('unknown-name', at, message, () => [commentingOut(at)]);
    return 'stray';
  }

  private stray(content: Piece): Role {
    const at = this.phrase(content);
    const [word = ''] = content.text.split(' ', 1);
    const key = this.vocabulary.keys.find(word);
    if (key) {
      const example = key.examples?.[0];
      const message = `Write a colon after ${key.name}${example ? `, as in "${key.name}: ${example}"` : ''}.`;
      const end = at.start + word.length;
      this.findings.error('syntax', at, message, () => [
        { title: 'Add the colon', edits: [replacing({ line: at.line, start: end, end }, ':')] },
      ]);
      return 'stray';
    }
    const lists = this.listLabels();
    const message = `This line is under no key. Write ${lists.join(', ')} or Notes: above it.`;
    this.findings.error('syntax', at, message, () => [
      ...lists.map((label) => puttingUnder(label, at)),
      commentingOut(at),
    ]);
    return 'stray';
  }

  private listLabels(): string[] {
    return this.vocabulary.keys.rows
      .filter(({ holds, sameAs }) => holds === 'list' && !sameAs)
      .map(({ name }) => `${name}:`);
  }
}

const LONGEST_ENTRY = 1000;
const TOO_LONG = `An entry has at most ${LONGEST_ENTRY} characters. Put longer text after Notes:.`;

/** In `Overconfident, mild -1` only the last piece has a price. */
function describesOneThing(pieces: readonly Piece[]): boolean {
  return (
    /(?: [-+]?|-)\d+$/.test(pieces.at(-1)?.text ?? '') &&
    pieces.slice(0, -1).every(({ text }) => !/\d/.test(text))
  );
}
