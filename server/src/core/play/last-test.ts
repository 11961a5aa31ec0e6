// `failed` and `passed` go by the last test that was saved, so a test in a chip may need saving.

import { references } from '../dice/expression.ts';
import type { Script } from '../script/parse.ts';
import { groupMeant, type Name, type Phrase } from '../script/syntax.ts';

export function usesLastTest({ lines }: Script): boolean {
  return lines
    .flatMap(({ main, options }) => [main, ...options].flatMap(namesIn))
    .map(groupMeant)
    .some((group) => group === 'failed' || group === 'passed');
}

/** Whether its words alone show it to be a test. A table may turn out to hold one too. */
export function isTest({ lines }: Script): boolean {
  return lines.some(({ odds, main }) => !odds && main.slots.traits !== undefined);
}

function namesIn({ slots }: Phrase): Name[] {
  const { actor, target, who = [], foes = [], roll, amount, figure } = slots;
  return [
    ...[actor, target, ...who, ...foes].flatMap((mention) => mention?.name ?? []),
    ...[roll, amount, figure]
      .flatMap((expression) => (expression ? references(expression) : []))
      .flatMap(({ owner }) => owner ?? []),
  ];
}
