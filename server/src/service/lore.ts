import { rehearsalOf, setsUp } from '../core/play/check.ts';
import { replay } from '../core/play/replay.ts';
import type { Scene } from '../core/play/scene.ts';
import type { Lore } from '../core/script/editor/lore.ts';
import type { Sheet } from '../core/sheet/sheet.ts';
import type { StatBlock } from '../core/sheet/stat-block.ts';
import { reviewOf } from './place.ts';
import type { DocumentScope } from './workspace/scope.ts';

export function loreOf(scope: DocumentScope): Lore {
  return {
    rehearsal: rehearsalIn(scope),
    present: replay(scope.document.results(), scope).state,
    statBlock: (name) => statBlockOf(scope, name),
  };
}

export function rehearsalIn(scope: DocumentScope): Scene {
  const { document } = scope;
  return rehearsalOf(document.scripts().filter(setsUp), scope, document.results());
}

/** `asking` is the sheet whose `Like:` has the name. */
export function statBlockOf(scope: DocumentScope, name: string, asking?: Sheet): StatBlock | undefined {
  const [found, rival] = scope.findCharacter(name, asking);
  return found && !rival ? reviewOf(found.definition, scope.scopeOf(found.document)).statBlock() : undefined;
}
