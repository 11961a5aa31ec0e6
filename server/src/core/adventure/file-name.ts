export const ADVENTURE_ENDING = '.adventure.md';

export function hasAdventureEnding(name: string): boolean {
  return name.toLowerCase().endsWith(ADVENTURE_ENDING);
}

/** `crypt`, of `crypt.adventure.md` or `crypt.md`. */
export function stemOf(name: string): string {
  return hasAdventureEnding(name) ? name.slice(0, -ADVENTURE_ENDING.length) : name.replace(/\.md$/i, '');
}
