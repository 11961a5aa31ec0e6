import type { Suggestion } from '../../sheet/rules.ts';

/** Something that could be written on a roll line. */
export interface Offer extends Omit<Suggestion, 'kind'> {
  readonly kind: Suggestion['kind'] | 'verb' | 'option' | 'table' | 'variable';
  /** What to insert where the editor has tab stops. */
  readonly snippet?: string;
  /** What typing must match, if that is not the label. */
  readonly filter?: string;
  readonly needsComma?: boolean;
}

/** The first clause of what something does, as plain text, and all of it where there is more. */
export function described(about: string): Pick<Offer, 'detail' | 'documentation'> {
  const detail = about.replace(/[.:](?: .*)?$/, '').replaceAll('`', '');
  return { detail, documentation: about === `${detail}.` ? undefined : about };
}
