import { expect, test } from 'vitest';
import { exported, PNG, wordsOn } from './support.ts';

const pageOf = async (text: string): Promise<string> =>
  (await exported('gm', text, { files: { 'map.png': PNG } })).page;

test.each([
  [
    '- [ ] Light the lamp\n- [x] Bar the door',
    '<li class="task">☐ Light the lamp</li>\n<li class="task">☑ Bar the door</li>',
  ],
  ['[ ] is no task', '<p>[ ] is no task</p>'],
  ['The ==key== is ~~lost~~', 'The <mark>key</mark> is <s>lost</s>'],
  ['1 == 1 and 2 == 2', '1 == 1 and 2 == 2'],
  ['> [!WARNING]\n> A pit.', 'rb-callout">\n<p class="rb-boxed-title">Warning</p><p>A pit.</p>'],
  [
    '> [!tip]- If they *run*\n> Let them.',
    '<p class="rb-boxed-title">If they <em>run</em></p><p>Let them.</p>',
  ],
  ['[[Crypt]], [[Crypt#Altar]], [[Crypt#^a1]], [[Crypt|there]]', 'Crypt, Crypt › Altar, Crypt, there'],
  [
    '## The Altar\n[[#The Altar]] [[#the altar|back]]',
    '<a href="#the-altar">The Altar</a> <a href="#the-altar">back</a>',
  ],
  ['[[Crypt|]]', '<p>Crypt</p>'],
  ['> [!Danger] A pit', 'data-callout="danger"'],
  ['[[#Nowhere]]', '<p>Nowhere</p>'],
  ['A door. ^door-1', '<p>A door.</p>'],
  ['2^10', '<p>2^10</p>'],
  ['| a |\n|-|\n| Sun<br>Rain <b> |', 'Sun<br>\nRain &lt;b&gt;'],
  [
    'See https://example.com/a or crypt.md',
    '<a href="https://example.com/a">https://example.com/a</a> or crypt.md',
  ],
  ['![The crypt|300](map.png)', 'alt="The crypt"'],
])('%j is set as on GitHub or in Obsidian', async (text, html) => {
  expect(await pageOf(text)).toContain(html);
});

test('footnotes are numbered as they are met, and hold rolls like any text', async () => {
  const page = await pageOf(
    '[^b]: Needs `roll: d6 >= 4`.\n\n    It creaks.\n\n[^a]: Rusty.\n\nA key[^a], a door[^b], a bat^[Asleep.] and the key[^a].',
  );
  expect(wordsOn(page).replace(/ ?↩︎/g, '')).toContain(
    'A key 1 , a door 2 , a bat 3 and the key 1 . Rusty. Needs d6 >= 4 (50.0%) . It creaks. Asleep.',
  );
});

test('the title keeps the mark of its footnote', async () => {
  const page = await pageOf('# Cats & <Dogs>[^by]\n\nText.\n\n[^by]: By Anna.');
  expect(page).toMatch(
    /<h1 class="title">Cats [^<]+Dogs[^<]+<sup[^>]*><a href="#fn1"[^>]*>1<\/a><\/sup><\/h1>/,
  );
  expect(page).toMatch(/id="fn1"[^>]*><p>By Anna/);
});

test("each handout's footnotes lead to its own", async () => {
  const text = ['A', 'B']
    .map((title) => `> [!HANDOUT] ${title}\n> Text[^1]\n>\n> [^1]: Of ${title}\n`)
    .join('\n');
  const { page } = await exported('players', text, { handouts: ['A', 'B'] });
  const notes = Array.from(page.matchAll(/footnote-ref"><a href="#([^"]+)/g), ([, id]) =>
    new RegExp(`id="${id}"[^>]*><p>(Of .)`).exec(page)?.at(1),
  );
  expect(notes).toEqual(['Of A', 'Of B']);
});

test.each(['gm', 'players'] as const)(
  'a footnote that the %s edition has no place for is told of',
  async (edition) => {
    const text = '> [!HANDOUT] A\n> Text[^key]\n>\n> [^key]: Rusty.\n> [^dor]: It creaks.\n';
    const { page, omissions } = await exported(edition, text, { handouts: ['A'] });
    expect(page).not.toContain('creaks');
    expect(omissions).toEqual([{ message: 'The footnote [^dor] is left out: nothing refers to it.' }]);
  },
);
