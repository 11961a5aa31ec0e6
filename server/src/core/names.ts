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

/** The candidate that `name` is most likely a slip for, if any is close enough. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(name);
  // So many words end in -ing that it tells nothing: `Farming` is no slip for `Firing`.
  let allowed = Math.min(3, Math.floor((typed.replace(/ing$/, '').length + 1) / 4));
  let best: string | undefined;
  const letters = lettersOf(typed);
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > allowed) continue;
    const { meant, others } = compared(candidate);
    if (exceeds(letters & ~others, allowed) || exceeds(others & ~letters, allowed)) continue;
    const slips = swapsTwoLetters(typed, meant) ? 1 : distance(typed, meant);
    if (slips > allowed) continue;
    best = candidate;
    allowed = slips - 1;
  }
  return best;
}

const compared = memoized((candidate) => {
  const meant = fold(candidate);
  return { meant, others: lettersOf(meant) };
});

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
