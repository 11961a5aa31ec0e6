import { keyOf } from '../catalog.ts';
import type { Findings } from './findings.ts';
import type { Key } from './keys.ts';
import type { Lineage } from './lineage.ts';
import { partOf, pieceOf, quoted } from './phrase.ts';
import type { Entry } from './sheet.ts';

export interface Listing {
  readonly entry: Entry;
  /** Two entries with the same one are about the same thing. */
  readonly identity: string;
  /** Its "no" is part of what it says, as in `No END`. */
  readonly isNegation?: boolean;
}

const DROPS = /^(?:no|without) /i;

/**
 * The entries of a list, read: the sheet's own, then those inherited that no nearer sheet replaces or
 * drops. `read` gives nothing for an entry that it has reported.
 */
export function readList<Item extends Listing>(
  lineage: Lineage,
  list: Key,
  read: (entry: Entry) => Item | undefined,
  findings: Findings,
): Item[] {
  let items: Item[] = [];
  for (let generation = lineage.length - 1; generation >= 0; generation--) {
    const sheet = lineage[generation];
    const entries = sheet?.lists.get(list);
    if (entries && sheet?.like) items = changed(items, entries, read, findings);
    else if (entries) {
      for (const entry of entries) {
        const item = read(entry);
        if (item) items.push(item);
      }
    }
  }
  return items;
}

function changed<Item extends Listing>(
  inherited: Item[],
  entries: readonly Entry[],
  read: (entry: Entry) => Item | undefined,
  findings: Findings,
): Item[] {
  const own: Item[] = [];
  let items = inherited;
  for (const entry of entries) {
    const kept = DROPS.test(entry.text) ? without(items, entry) : undefined;
    if (kept && kept.length < items.length) items = kept;
    else {
      const item = read(entry);
      if (kept && item && !item.isNegation) reportNothingToDrop(entry, findings);
      else if (item) own.push(item);
    }
  }
  const replaced = new Set(own.map(({ identity }) => identity));
  return [...own, ...items.filter(({ identity }) => !replaced.has(identity))];
}

function without<Item extends Listing>(items: readonly Item[], { text }: Entry): Item[] {
  const dropped = keyOf(text.replace(DROPS, ''));
  return items.filter(
    ({ identity, entry }) => identity !== dropped && keyOf(bareName(entry.text)) !== dropped,
  );
}

function bareName(text: string): string {
  return text.replace(/^\d+ /, '').split(/[([]|[-: ]\d/, 1)[0] ?? text;
}

function reportNothingToDrop(entry: Entry, findings: Findings): void {
  const at = partOf(entry, pieceOf(entry.text, entry.text.indexOf(' ')));
  findings.warn('unknown-name', at, `The sheet that this one is like has no ${quoted(at.text)} to drop.`);
}
