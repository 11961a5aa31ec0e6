// `failed` and `passed` go by the last test that was saved, so a test of a group may need saving.

import { references } from '../dice/expression.ts';
import { fold } from '../names.ts';
import type { Script } from '../script/parse.ts';
import type { Name, Phrase } from '../script/syntax.ts';
import { isGroup } from './mentions.ts';
import type { Changes } from './result.ts';

export function usesLastTest({ lines }: Script): boolean {
  return lines
    .flatMap(({ main, options }) => [main, ...options].flatMap(namesIn))
    .some((name) => isGroup(name) && fold(name.text) !== 'party');
}

/** Whether its words alone show it to be a test of a group. */
export function testsGroup({ lines }: Script): boolean {
  return lines.some(
    ({
      odds,
      main: {
        slots: { who = [], traits },
      },
    }) => !odds && traits !== undefined && (who.length > 1 || who.some(({ name }) => isGroup(name))),
  );
}

/** A plain name may turn out to be several copies, and a table may hold a test. */
export function testedSeveral({ tested }: Changes = {}): boolean {
  return tested !== undefined && tested.passed.length + tested.failed.length > 1;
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
