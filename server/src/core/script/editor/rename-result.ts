import { applyEdits } from '../../edits.ts';
import { fold } from '../../names.ts';
import type { Changes, CharacterChange, Field, Result } from '../../play/result.ts';
import type { Scene } from '../../play/scene.ts';
import type { Report, Step } from '../../report/report.ts';
import { type Kind, type Referent, referentsOf } from './referents.ts';
import { usesIn } from './uses.ts';

export interface Renaming {
  readonly kind: Kind;
  /** As it is defined. */
  readonly from: string;
  readonly to: string;
  /** Whether words on a roll line stand for it. */
  covers(referent: Referent): boolean;
}

const COPY = /^(.+)( \d+)$/;
const ARROW = ' → ';

/** Rewrites the results of one adventure as if a name had always been another. */
export class ResultRenamer {
  private readonly lines = new Map<string, string>();
  private readonly words: RegExp;

  /** The scene is a rehearsal of the adventure, before the name is changed. */
  constructor(
    private readonly renaming: Renaming,
    private readonly scene: Scene,
  ) {
    const { from } = renaming;
    const values = [...scene.values.values()].map(({ name }) => name);
    // Names that hold this one, as `Orc Chief` holds `Orc`, are matched first so that they are left alone.
    const longer = [...scene.scope.characterNames(), ...scene.scope.tableNames(), ...values]
      .filter((name) => name !== from && name.includes(from))
      .sort((a, b) => b.length - a.length);
    const names = [...longer, from].map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
    this.words = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  }

  /** Undefined if the result has nothing to do with the name. */
  rename(result: Result): Result | undefined {
    const data = {
      ...result,
      ...(result.changes && { changes: this.inChanges(result.changes) }),
      ...(result.read && { read: result.read.map((name) => this.inRead(name)) }),
    };
    // A character turns up in lines that do not name them, such as `next`. A value or a table does not.
    const isAbout = this.renaming.kind === 'character' && JSON.stringify(data) !== JSON.stringify(result);
    const reports = result.reports.map((report) =>
      isAbout || this.isRolledIn(report) ? this.inReport(report) : this.inLabels(report),
    );
    return JSON.stringify({ ...data, reports }) === JSON.stringify(result) ? undefined : { ...data, reports };
  }

  /** `status` lists each value under its name. */
  private inLabels(report: Report): Report {
    const steps = report.steps?.map(([label, ...rest]): Step => [this.value(label), ...rest]);
    return steps?.every((step) => step.length === 2) ? { ...report, steps } : report;
  }

  inLine(line: string): string {
    const known = this.lines.get(line);
    if (known !== undefined) return known;
    const edits = usesIn(this.scene.grammar.parse(line).marks)
      .flatMap((use) => referentsOf(use, this.scene))
      .filter((referent) => this.renaming.covers(referent))
      .map((referent) => referent.renamed(this.renaming.to));
    const renamed = applyEdits(line, edits);
    this.lines.set(line, renamed);
    return renamed;
  }

  private isRolledIn({ line, outcome, parts = [] }: Report): boolean {
    const rolled = line ?? innerLine(outcome);
    return this.inLine(rolled) !== rolled || parts.some((part) => this.isRolledIn(part));
  }

  private inReport(report: Report): Report {
    const { line, outcome, steps, charts, grid, parts } = report;
    const said = (text: string): string => this.inWords(text);
    const inner = line === undefined ? innerLine(outcome) : '';
    return {
      ...report,
      ...(line !== undefined && { line: this.inLine(line) }),
      outcome: this.inLine(inner) + said(outcome.slice(inner.length)),
      ...(steps && {
        steps: steps.map(([label, ...rest]) => [
          said(label),
          ...rest.map((part) => (typeof part === 'string' ? said(part) : part)),
        ]),
      }),
      ...(charts && {
        charts: charts.map((chart) => ('foe' in chart ? { ...chart, foe: said(chart.foe) } : chart)),
      }),
      ...(grid && { grid: grid.map((row) => row.map(said)) }),
      ...(parts && { parts: parts.map((part) => this.inReport(part)) }),
    };
  }

  inWords(text: string): string {
    const { from, to } = this.renaming;
    return text.replace(this.words, (name) => (name === from ? to : name));
  }

  private inChanges(changes: Changes): Changes {
    const { characters, values, party, fight, tested } = changes;
    const all = (names: readonly string[]): string[] => names.map((name) => this.character(name));
    return {
      ...changes,
      ...(characters && { characters: characters.map((change) => this.inChange(change)) }),
      ...(values && { values: values.map(([name, value]) => [this.value(name), value]) }),
      ...(party && { party: all(party) }),
      ...(fight && { fight: { ...fight, order: all(fight.order), turn: this.character(fight.turn) } }),
      ...(tested && { tested: { passed: all(tested.passed), failed: all(tested.failed) } }),
    };
  }

  /** A game's own status fields may list characters too: those who have attacked, say. */
  private inChange(change: CharacterChange): CharacterChange {
    const { who, of, set } = change;
    const inField = ([field, value]: [string, Field]): [string, Field] => [
      field,
      Array.isArray(value) ? value.map((name) => this.character(name)) : value,
    ];
    return {
      ...change,
      who: of === undefined ? this.sheet(who) : this.character(who, true),
      ...(of !== undefined && { of: this.sheet(of) }),
      ...(set && { set: Object.fromEntries(Object.entries(set).map(inField)) }),
    };
  }

  private inRead(name: string): string {
    return this.value(this.character(name));
  }

  private character(name: string, isCopy = this.scene.scope.character(name) === undefined): string {
    const [, sheet = name, number = ''] = (isCopy && COPY.exec(name)) || [];
    return this.sheet(sheet) + number;
  }

  private sheet(name: string): string {
    return this.named('character', name);
  }

  private value(name: string): string {
    return this.named('value', name);
  }

  private named(wanted: Kind, name: string): string {
    const { kind, from, to } = this.renaming;
    return kind === wanted && fold(name) === fold(from) ? to : name;
  }
}

/** A table's entry reports each of its inline rolls as "d4 → 3". */
function innerLine(outcome: string): string {
  return outcome.slice(0, Math.max(0, outcome.indexOf(ARROW)));
}
