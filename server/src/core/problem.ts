import { type Edit, replacing, type Span } from './text.ts';

export type Code =
  | 'over-budget'
  | 'unspent'
  | 'ability-range'
  | 'skill-cap'
  | 'skill-count'
  | 'free-skills'
  | 'str-minimum'
  | 'cost-mismatch'
  | 'stat-mismatch'
  | 'unknown-name'
  | 'duplicate'
  | 'syntax'
  | 'limit'
  | 'foregone'
  | 'impossible'
  | 'table-gap'
  | 'table-overlap'
  | 'table-loop'
  | 'unreadable-result'
  | 'orphan-result'
  | 'same-place'
  | 'same-id'
  | 'encoding'
  | 'unreadable-file'
  | 'settings';

export type Severity = 'error' | 'warning' | 'information';

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** Of a sheet's fix: it changes no name, level or figure, so `lint --fix` may apply it unasked. */
  readonly safe?: boolean;
  /** It sets the rule or the line aside and mends nothing, so it is offered last. */
  readonly waives?: boolean;
}

export function changeTo(span: Span, meant: string): Fix {
  return { title: `Change to ${meant}`, edits: [replacing(span, meant)] };
}

/** Something wrong with a text, placed within the text that was parsed. */
export interface Problem {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  /** Worked out only on request, as most problems are gone by the next keystroke. */
  readonly fixes?: () => readonly Fix[];
}

/** Why a line cannot be run. It is thrown, and whoever runs the line turns it into a problem. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    message: string,
    /** The words at fault; without it, the whole line. */
    readonly span?: Span,
    readonly fixes?: () => readonly Fix[],
  ) {
    super(message);
  }

  toProblem(line: Span): Problem {
    const { code, message, fixes } = this;
    return { code, severity: 'error', message, span: this.span ?? line, fixes };
  }
}

/** What an attempt gives, or nothing if the rules refuse it. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
