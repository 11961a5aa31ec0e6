import { describe, expect, test } from 'vitest';
import { extra, fence, NOBODY, TestCampaign, uriOf } from '../campaign.ts';
import { exported, PNG, wordsOn } from './support.ts';

const files = {
  'party.rip': extra('Brad', 'Player: Anna', 'Skills: Stealth-4', 'Secret: He is the heir.'),
  'foes.rip': ['Orc', 'Wolf', 'Old Tom', 'Ghost', 'Dragon'].map((name) => extra(name)).join(''),
  'tables.md':
    '# Omens\n\n| d4 | Omen |\n|---|---|\n| 1-2 | `roll: Ghost tests STR` |\n| 3+ | A crow |\n\n# Gems\n\n- Ruby\n',
};

const read = async (text: string): Promise<string> => wordsOn((await exported('gm', text, { files })).page);
const roll = (...lines: string[]): string => fence('roll', ...lines);

test('has a title, and contents that lead to each heading', async () => {
  const { page } = await exported(
    'gm',
    '# The *Crypt*\n\n## Hall\n### Loot\n## Tomb\n### Loot\n#### Coins\n[back](#hall)',
    { files },
  );
  const anchors = [...page.matchAll(/href="#([^"]+)"/g)].map(([, anchor]) => anchor);
  expect(page).toContain('<title>The Crypt</title>');
  expect(anchors).toEqual(['hall', 'loot', 'tomb', 'loot-1', 'the-party', 'hall']);
  for (const anchor of anchors) expect(page).toContain(` id="${anchor}"`);
});

test('names a heading that holds an inline roll by its value, or else by its dice', async () => {
  const { page } = await exported('gm', '# Crypt\n\n## `roll: d4 → 3` ghouls\n## `roll: d6` rats');
  expect([...page.matchAll(/href="#([^"]+)"/g)].map(([, anchor]) => anchor).slice(0, 2)).toEqual([
    '3-ghouls',
    'd6-rats',
  ]);
});

test('takes its title from the file if it has none', async () => {
  expect((await exported('gm', 'Words', { path: 'The Mill.adventure.md' })).page).toContain(
    '<title>The Mill</title>',
  );
});

test("has the adventure's sheets, the party, and what it names of the campaign", async () => {
  const text = `Ask Old Tom about a dragon.\n${fence('rip', extra('Chief', 'Like: Orc', 'STR 5'))}${roll('enter 2 Wolves', 'table Omens')}`;
  const { page } = await exported('gm', text, { files });
  const names = [...page.matchAll(/class="name"[^>]*>([^<]+)/g)].map(([, name]) => name);
  expect(names.sort()).toEqual(['Brad', 'Chief', 'Ghost', 'Old Tom', 'Orc', 'Wolf']);
  expect(wordsOn(page)).toMatch(
    /Chief STR 5 .* Secret He is the heir\. .* Omens d4 Omen 1–2 Ghost tests STR 3\+ A crow/,
  );
  expect(page).not.toContain('Ruby');
});

describe('odds', () => {
  test.each([
    [roll('Brad tests Stealth // a hint'), 'Brad tests Stealth a hint 66.7% to succeed'],
    [roll('Brad tests Stealth, rolled 1 1, 3 times'), '3 times 66.7% to succeed'],
    ['A test: `roll: Brad tests Stealth -1`.', 'Brad tests Stealth -1 (50.0%)'],
    [roll('let hard = 10', '2d6 >= hard'), '2d6 >= hard 16.7% to succeed'],
    [roll('enter d4 Orc') + roll('Orc 1 tests STR'), 'Orc 1 tests STR 50.0% to succeed'],
    [roll('kill Brad') + roll('party tests STR'), 'party tests STR 50.0% to succeed'],
    [roll('odds 2d6'), 'odds 2d6 7 on average'],
  ])('stand beside %j', async (text, words) => {
    expect(await read(text)).toContain(words);
  });

  test.each([
    roll('let hard = d6', 'let harder = hard + 2', '2d6 >= harder'),
    roll('enter d4 Orc', 'fight party vs Orc'),
    roll('let pack = d4', 'fight party vs pack Wolf'),
    roll('let dark = d4', 'Brad tests Stealth vs dark'),
    roll('Nobody tests STR', 'Brad tests', '2d6', 'table Omens'),
  ])('are not made up for %j', async (text) => {
    const words = await read(text);
    expect(words).not.toContain('%');
    for (const line of text.split('\n').slice(1, -2)) expect(words).toContain(line);
  });

  test('are the same each time, even where they are sampled', async () => {
    const text = roll('odds fight party vs 2 Orc, 200 samples');
    expect(await read(text)).toMatch(/% \(±[\d.]+\) to win/);
    expect(await read(text)).toBe(await read(text));
  });
});

test('can be cancelled between two cells', async () => {
  let asked = 0;
  const order = { uri: uriOf('a.md'), text: roll('d6 > 3').repeat(5), edition: 'gm', handouts: [] } as const;
  const exporting = new TestCampaign({}).service.export(order, { ...NOBODY, cancelled: () => ++asked > 2 });
  await expect(exporting).rejects.toThrow('cancelled');
});

test('leaves out results, front matter and closed comments, and nothing else', async () => {
  const text = `---\nkey: gone\n---\na <!-- gone --> b %% gone %% c // d \`%% e %%\`\n\n${roll('d6')}${fence('result', 'gone')}\nf 100%% g`;
  expect(await read(text)).toContain('a b c // d %% e %% d6 f 100%% g');
  expect(await read(text)).not.toContain('gone');
});

test.each(['gm', 'players'] as const)("in the %s edition, users' text stays text", async (edition) => {
  const evil = '"><img src=x onerror=alert(1)><script>alert(1)</script>';
  const prose = [
    evil,
    `\`roll: ${evil} → ${evil}\``,
    '[a](javascript:alert(1)) <javascript:alert(1)> [b](&#106;avascript:x)',
    `![${evil}](a.png)`,
    `[[${evil}]]`,
    '<style>*{}</style>',
    `| ${evil} |\n|---|`,
    fence(evil, evil),
    roll(evil),
  ].join('\n\n');
  const text = `# ${evil}\n## ${evil}\n${prose}\n> [!HANDOUT] ${evil}\n${prose.replace(/^/gm, '> ')}\n\n${fence('rip', extra(evil, `Player: ${evil}`, `Gear: ${evil}`, `Notes: ${evil}`))}`;
  const { page } = await exported(edition, text, { files: { 'a.png': PNG }, handouts: [evil] });
  const tags = page.slice(page.indexOf('<body')).match(/<[^>]*>/g) ?? [];
  expect(
    tags.filter((tag) =>
      /script|style|\son\w+=|href="(?!#)|src="(?!data:image\/png)/.test(
        tag.replace(/(alt|class|id|href)="(?!j)[^"]*"/g, ''),
      ),
    ),
  ).toEqual([]);
  expect(page).not.toMatch(/<script|<img src=x/);
  expect(wordsOn(page)).toContain(evil);
  expect(page).toContain(`content="default-src 'none'; img-src data:;`);
});

describe('images', () => {
  const shelf = {
    'maps/old map.png': PNG,
    'maps/100%.png': PNG,
    'one/here.png': PNG,
    '../outside.png': PNG,
    '../campaign2/near.png': PNG,
    'one/fake.png': '# Secret',
    'one/live.svg': '<svg onload="alert(1)"></svg>',
    'one/huge.png': Buffer.concat([PNG, Buffer.alloc(10_000_000)]),
    'one/locked.png': new Error('not allowed'),
  };
  const show = (text: string) =>
    exported('gm', `Map:\n\n${text}`, { files: shelf, path: 'one/a.adventure.md' });

  test.each([
    '![](here.png)',
    '![](./here.png?raw=true)',
    '![](../maps/old%20map.png)',
    '![](<../maps/old map.png>)',
    '![](../maps/100%.png)',
    '![][m]\n\n[m]: here.png',
    '![[maps/old map.png|300]]',
    `![](data:image/png;base64,${PNG.toString('base64')})`,
  ])('takes in %s', async (text) => {
    const { page, omissions } = await show(text);
    expect(omissions).toEqual([]);
    expect(page).toContain(`<img src="data:image/png;base64,${PNG.toString('base64')}"`);
  });

  test.each([
    ['../../outside.png', 'outside the campaign'],
    ['%2e%2e/%2e%2e%2foutside.png', 'outside the campaign'],
    ['..%5C..%5Coutside.png', 'outside the campaign'],
    ['../../campaign2/near.png', 'outside the campaign'],
    ['/campaign/one/here.png', 'absolute'],
    ['C:/maps/a.png', 'absolute'],
    ['file:///outside.png', 'absolute'],
    ['https://example.com/a.png', 'not a file of the campaign'],
    ['//example.com/a.png', 'not a file of the campaign'],
    ['%2F%2Fhost/a.png', 'absolute'],
    ['%FF.png', 'no such file'],
    ['gone.png', 'no such file'],
    ['.git/h.png', 'folder .git is no part'],
    ['fake.png', 'is not a PNG'],
    ['data:image/png;base64,AAAA', 'is not a PNG'],
    ['live.svg', 'script'],
    ['huge.png', 'larger than 10 MB'],
    ['locked.png', 'not allowed'],
  ])('leaves out %s, and says why', async (address, why) => {
    const { page, omissions } = await show(`![The map](${address})`);
    expect(page).not.toContain('<img');
    expect(wordsOn(page)).toContain('[The map]');
    expect(omissions).toEqual([{ line: 2, message: expect.stringContaining(why) }]);
  });
});
