import type { Code, Fix, Severity } from '../problem.ts';
import { rewriting } from './edits.ts';
import { type Phrase, type Piece, partOf } from './phrase.ts';

/** A problem that still knows which sheet its words are on. */
export interface Finding {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly at: Phrase;
  readonly fixes?: () => readonly Fix[];
}

/** What is wrong within one entry, wherever that entry may stand. */
export interface Fault {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly at: Piece;
  /** What could be written in its place. */
  readonly rewrites?: readonly string[];
}

export function syntaxFault(at: Piece, message: string, rewrites?: readonly string[]): Fault {
  return { code: 'syntax', severity: 'error', message, at, rewrites };
}

/** Another figure must follow this one. */
export function lacking(at: Piece, figure: string, message: string): Fault {
  return syntaxFault(at, message, [`${at.text}, ${figure}`]);
}

/** For a list that is open: the name may be the GM's own. */
export function doubt(at: Piece, message: string, rewrites?: readonly string[]): Fault {
  return { code: 'unknown-name', severity: 'warning', message, at, rewrites };
}

export function pastLimit(at: Piece, most: number): Fault {
  return {
    code: 'limit',
    severity: 'error',
    message: `This number is too large. Write at most ${most}.`,
    at,
  };
}

export function mismatch(at: Piece, message: string, right: string): Fault {
  return { code: 'stat-mismatch', severity: 'warning', message, at, rewrites: [right] };
}

type Fixes = Finding['fixes'];

export class Findings {
  readonly all: Finding[] = [];

  report(entry: Phrase, faults: readonly Fault[]): void {
    // Most entries have none, and until the code is optimized even an empty loop makes an iterator.
    if (faults.length > 0) for (const fault of faults) this.all.push(placed(fault, entry));
  }

  error(code: Code, at: Phrase, message: string, fixes?: Fixes): void {
    this.all.push({ code, severity: 'error', message, at, fixes });
  }

  warn(code: Code, at: Phrase, message: string, fixes?: Fixes): void {
    this.all.push({ code, severity: 'warning', message, at, fixes });
  }

  inform(code: Code, at: Phrase, message: string, fixes?: Fixes): void {
    this.all.push({ code, severity: 'information', message, at, fixes });
  }
}

function placed({ code, severity, message, at: piece, rewrites = [] }: Fault, entry: Phrase): Finding {
  const at = partOf(entry, piece);
  return { code, severity, message, at, fixes: () => rewrites.map((text) => rewriting(at, text)) };
}
