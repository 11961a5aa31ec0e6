import { distance } from 'fastest-levenshtein';
import { memoized } from './memo.ts';

const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/** What names are compared by: letter case, Unicode composition, spacing and the shape of punctuation aside. */
export function fold(name: string): string {
  if (PLAIN_WORDS.test(name)) return name.toLowerCase();
  return name
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A name, ready to be compared with many. */
export interface Spelling {
  readonly name: string;
  readonly folded: string;
  readonly letters: number;
}

const MOST_SLIPS = 3;

export function spellingOf(name: string): Spelling {
  const folded = fold(name);
  return { name, folded, letters: lettersOf(folded) };
}

const remembered = memoized(spellingOf);

/** The candidate that `name` is most likely a slip for, if any is close enough. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const { length } = fold(name);
  const alike = [...candidates].filter((candidate) => Math.abs(candidate.length - length) <= MOST_SLIPS);
  return nearestSpelling(name, alike.map(remembered));
}

export function nearestSpelling(name: string, candidates: readonly Spelling[]): string | undefined {
  const { folded: typed, letters } = spellingOf(name);
  // So many words end in -ing that it tells nothing: `Farming` is no slip for `Firing`.
  let allowed = Math.min(MOST_SLIPS, Math.floor((typed.replace(/ing$/, '').length + 1) / 4));
  let best: string | undefined;
  for (const candidate of candidates) {
    const { folded: meant, letters: others } = candidate;
    if (Math.abs(meant.length - typed.length) > allowed) continue;
    if (exceeds(letters & ~others, allowed) || exceeds(others & ~letters, allowed)) continue;
    const slips = swapsTwoLetters(typed, meant) ? 1 : distance(typed, meant);
    if (slips > allowed) continue;
    best = candidate.name;
    allowed = slips - 1;
  }
  return best;
}

/** A bit for each letter. Each that only one of two words has is a slip, which rules most pairs out at once. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << (word.charCodeAt(at) % 30);
  return letters;
}

function exceeds(letters: number, most: number): boolean {
  return letters !== 0 && (most <= 0 || exceeds(letters & (letters - 1), most - 1));
}

function swapsTwoLetters(a: string, b: string): boolean {
  if (a.length !== b.length || a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** How an editor matches what is typed: `orch` is in `orc chief`. */
export function holdsInOrder(name: string, letters: string): boolean {
  let at = 0;
  for (const letter of letters) {
    at = name.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}
