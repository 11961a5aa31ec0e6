/** `[[Note]]` or `![[map.png]]`, perhaps with `|words` to show. Its groups: the `!`, the target, the words. */
export const WIKILINK = /(!?)\[\[([^[\]|\n]+)(?:\|([^[\]\n]*))?\]\]/;

/** `Crypt#Altar` reads as `Crypt › Altar`. */
export function noteName(target: string): string {
  const names = target.split('#').filter((name) => name !== '' && !name.startsWith('^'));
  return names.join(' › ') || target;
}
