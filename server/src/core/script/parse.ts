import type { Verb } from '../play/verb.ts';
import { rollGrammar } from '../play/vocabulary.ts';
import type { Script as ScriptOf } from './syntax.ts';

export type Script = ScriptOf<Verb>;

/** Parses a roll cell. It needs no campaign, and never fails. */
export function parseScript(text: string): Script {
  return rollGrammar().parse(text);
}
