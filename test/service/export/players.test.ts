import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { handoutTitles } from '../../../server/src/core/export/handouts.ts';
import { extra, type Files, fence } from '../campaign.ts';
import { exported, PNG, wordsOn } from './support.ts';

/** Each `open` in the input must be on the page, and no `hidden` anywhere in its source. */
async function check(
  text: string,
  files: Record<string, string> = {},
  handouts = handoutTitles(text).filter((title) => title.startsWith('Letter')),
): Promise<void> {
  const { page } = await exported('players', text, { files, handouts, path: 'HIDDEN.adventure.md' });
  const opens = (all: string): string[] => (all.match(/OPEN\w*/g) ?? []).sort();
  expect(page).not.toContain('HIDDEN');
  expect([...new Set(opens(wordsOn(page)))]).toEqual([
    ...new Set(opens([text, ...Object.values(files)].join('\n'))),
  ]);
}

const H = '> [!HANDOUT] Letter\n';

const ADVENTURES: Record<string, string> = {
  'the title, front matter, prose and read-aloud text': `---\ntitle: HIDDEN\n---\n# HIDDEN\n\nHIDDEN\n\n> [!READ]\n> HIDDEN\n\n${H}> OPEN\n\nHIDDEN`,
  'a handout that was not picked': `${H}> OPEN\n\n> [!HANDOUT] HIDDEN\n> HIDDEN`,
  'a lazy line': `${H}> OPEN1\nHIDDEN\n> OPEN2\n  HIDDEN`,
  'a lazy line right under the mark': `${H}HIDDEN\n> OPEN`,
  'a lazy line that starts with a comment': `${H}> OPEN\n%% x %%> HIDDEN`,
  'a quote after a heading': `${H}> OPEN\n# HIDDEN\n> HIDDEN`,
  'comments on one line': `${H}> OPEN1 <!-- HIDDEN --> OPEN2 %% HIDDEN %% OPEN3 // HIDDEN\n> OPEN4//HIDDEN`,
  'comments over several lines': `${H}> OPEN1 <!-- HIDDEN\n> HIDDEN\n>\n> HIDDEN --> OPEN2\n> %%\n> HIDDEN\n> %%\n> OPEN3`,
  'a comment that starts on a lazy line': `${H}> OPEN1\nHIDDEN %%\n> HIDDEN %% OPEN2`,
  'a comment that ends on a lazy line': `${H}> OPEN <!-- HIDDEN\nHIDDEN --> HIDDEN`,
  'a comment that is never closed': `${H}> OPEN %% HIDDEN\n> HIDDEN`,
  'one kind of comment in another': `${H}> <!-- %% --> OPEN1 %% HIDDEN <!-- %% OPEN2 // <!--\n> HIDDEN\n> -->`,
  'comments in code': `${H}> OPEN1 \`%% HIDDEN %%\`\n> \`\`\`\n> OPEN2 <!-- HIDDEN --> // HIDDEN\n> \`\`\``,
  'comments in the title': '> [!HANDOUT] Letter <!-- HIDDEN --> %% HIDDEN %% // HIDDEN\n> OPEN',
  'a comment as a definition': `${H}> OPEN\n>\n> [//]: # (HIDDEN)\n> [comment]: <> (HIDDEN)`,
  'a namesake in a comment or a fence': `%%\n${H}> HIDDEN\n%%\n\n<!--\n${H}> HIDDEN\n-->\n\n${fence('', H, '> HIDDEN')}\n${H}> OPEN`,
  'marks of comments in code before it': `Write \`%%\` so.\n\n${fence('', '<!--')}\n${H}> OPEN %% HIDDEN %%`,
  'a callout inside': `${H}> OPEN1\n> > [!READ] HIDDEN\n> > HIDDEN\n> HIDDEN\n>\n> > HIDDEN\n>\n> OPEN2`,
  'a callout in a list inside': `${H}> OPEN\n> - > [!secret]- HIDDEN\n>   > HIDDEN\n>   >\n>   > HIDDEN`,
  'a handout inside': `${H}> OPEN\n> > [!HANDOUT] HIDDEN\n> > HIDDEN`,
  'the next callout in the same quote': `${H}> OPEN\n> [!READ]\n> HIDDEN\n>\n> HIDDEN`,
  'the callout before it in the same quote': `> [!READ]\n> HIDDEN\n>\n${H}> OPEN`,
  'the callout around it': '> [!NOTE] HIDDEN\n> > [!handout]+ Letter\n> > OPEN\n> HIDDEN\n>\n> HIDDEN',
  'the list around it': '- HIDDEN\n- > [!HANDOUT] Letter\n  > OPEN\n  HIDDEN\n- HIDDEN',
  'a reference link': `${H}> [OPEN1][HIDDEN] and [OPEN2]\n\n[HIDDEN]: https://example.com/HIDDEN "HIDDEN"\n[OPEN2]: HIDDEN.md`,
  'a footnote': `${H}> OPEN[^HIDDEN]\n\n[^HIDDEN]: HIDDEN`,
  'a footnote on a lazy line': `${H}> OPEN[^HIDDEN1]\n[^HIDDEN1]: HIDDEN`,
  "a footnote that only the GM's text uses": `HIDDEN[^a]\n\n${H}> OPEN\n>\n> [^a]: HIDDEN`,
  'the label of a footnote of its own': `${H}> OPEN1[^aHIDDEN] OPEN2^[OPEN3] OPEN4[^bHIDDEN]: a\n>\n> [^aHIDDEN]: OPEN5`,
  "a footnote that is marked as the GM's": `${H}> OPEN[^gm][^1][^secret-2]^[Secret: HIDDEN]\n>\n> [^gm]: HIDDEN\n> HIDDEN\n>\n>     HIDDEN\n>\n> [^1]: Secret: HIDDEN\n>\n> [^secret-2]: HIDDEN`,
  'a secret that starts on a lazy line': `${H}> OPEN1\nSecret: HIDDEN\n> HIDDEN\n>\n> OPEN2`,
  'a secret that starts in the title': '> [!HANDOUT] Letter, Secret: HIDDEN\n> HIDDEN\n>\n> OPEN',
  'paragraphs under a heading with words': `${H}> OPEN\n> ## Secret: HIDDEN\n>\n> HIDDEN\n>\n> HIDDEN`,
  'a link to a heading': `${H}> OPEN1 [[#HIDDEN]] [[#HIDDEN|OPEN2]] ^HIDDEN`,
  'links into the campaign': `${H}> [OPEN1](HIDDEN.md "HIDDEN") [OPEN2](#HIDDEN) [[HIDDEN|OPEN3]] ![OPEN4](HIDDEN.png) ![[HIDDEN]]`,
  'notes and secrets': `${H}> OPEN1\n> Secret: HIDDEN\n> HIDDEN\n>\n> OPEN2\n>\n> **Notes:** HIDDEN`,
  'a list under a label': `${H}> OPEN1\n>\n> **Secret:**\n>\n> - HIDDEN\n>\n> - HIDDEN\n>\n> OPEN2`,
  'paragraphs under a label': `${H}> OPEN\n> ## Secrets\n>\n> HIDDEN\n>\n> HIDDEN`,
  'near misses of a label': `${H}> Secret (GM): HIDDEN\n>\n> GM notes - HIDDEN\n>\n> Secert: HIDDEN\n>\n> Fate: HIDDEN\n>\n> It is no secret: OPEN\n> The secret is this: OPEN. What is hidden: OPEN`,
  'a label with no colon': `${H}> OPEN1\n>\n> Secret the HIDDEN\n>\n> OPEN2, the\n> secret he kept OPEN3, secret; OPEN4`,
  'a label within a line': `${H}> OPEN1 (Secret: HIDDEN) OPEN2\n> OPEN3. Secret: HIDDEN\n> HIDDEN`,
  'the name of a linked note': `${H}> OPEN [[HIDDEN lair]] ![[[HIDDEN]]](a.png)`,
  'the same in a title or a caption':
    '> [!HANDOUT] Letter `roll: table HIDDEN` [[HIDDEN]] (Secret: HIDDEN)\n> ![OPEN `roll: table HIDDEN`](a.png)',
  cells: `${H}> OPEN\n${[fence('rip', extra('HIDDEN')), fence('roll', 'HIDDEN tests STR'), fence('result', 'HIDDEN')].join('').replace(/^/gm, '> ')}`,
  'inline rolls': `${H}> \`roll: table HIDDEN\` \`roll: table HIDDEN → OPEN\` \`roll: HIDDEN: d6\` \`dice: d6 + HIDDEN.STR\``,
  'foes and results': `${H}> OPEN\n\n${fence('rip', extra('HIDDEN'))}${fence('roll', 'HIDDEN: d6')}${fence('result', 'HIDDEN')}`,
};

describe('of an adventure, leaves out', () => {
  test.each(Object.entries(ADVENTURES))('%s', async (_, text) => {
    await check(text);
    await check(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  });

  test('the same in any company', async () => {
    const closed = Object.values(ADVENTURES).filter((text) => !/^---|%% HIDDEN\n> HIDDEN$/.test(text));
    const parts = fc.array(fc.constantFrom(...closed), { minLength: 2, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(parts, (texts) => check(texts.join('\n\nHIDDEN\n\n'))),
      { seed: 1, numRuns: 100 },
    );
  });
});

const hero = (...lines: string[]): string => extra('OPENname', 'Player: OPENplayer', ...lines);

describe('of sheets, leaves out', () => {
  const sheets = {
    'notes and secrets': hero(
      'Notes: HIDDEN',
      'HIDDEN',
      '',
      'Secret: HIDDEN',
      'Weapons: HIDDEN',
      'Gear: OPEN',
    ),
    'a misspelled secret': hero('Gear: OPEN', 'Secrets: HIDDEN', 'HIDDEN'),
    'an aside on an item': hero('Gear: OPEN1 (Secret: HIDDEN)', 'OPEN2, secret: HIDDEN'),
    'a secret that runs on from a key': hero('Gear: OPEN1. Secret: HIDDEN', 'HIDDEN', 'Gear: OPEN2'),
    ...Object.fromEntries(
      [
        'Secret (GM only): HIDDEN\n  HIDDEN',
        'Notes (GM): HIDDEN\n  HIDDEN',
        'Secret 2: HIDDEN',
        ...[
          ...['Secret weakness:', 'Notes from session 3:', 'Secret-1:', 'GMnotes:', 'TopSecret:', 'G.M.:'],
          ...['Private:', 'Hidden:', 'Spoiler:', 'Game master:', 'GM eyes only:', 'Aecret:', 'Se\u00adcret:'],
          ...[
            '[Secret]',
            '(Secret)',
            '**Secret**',
            '"Secret":',
            '<b>Secret</b>:',
            'Secret 🔒:',
            'Secret;',
            'Notes.',
          ],
          'OPEN2, secret plan:',
          'OPEN2 [Secret]',
        ].map((label) => `${label} HIDDEN\n  HIDDEN`),
        'OPEN2 secret door key\n  Secret OPEN3: 3\n  OPEN4 (hidden), OPEN5 (secret) OPEN6',
        'Secret of the ring: HIDDEN',
        'Secret he is HIDDEN\n  HIDDEN',
        'Secret she’s HIDDEN',
        'OPEN2 (Secret it is HIDDEN), OPEN3',
        'OPEN2, Secret; HIDDEN',
        'OPEN2. Secret the HIDDEN',
        'OPEN2\nSecret works for HIDDEN\n  HIDDEN',
        'OPEN2\n\nnotes tall and HIDDEN\nHIDDEN\nGear: OPEN3',
        'Notes to self: HIDDEN',
        'Secret/Notes: HIDDEN\n  HIDDEN',
        'Secret.\n  HIDDEN',
        'OPEN2 (a secret: HIDDEN)',
        'Secret - HIDDEN',
        'Secret—HIDDEN',
        'Secrets\n  HIDDEN',
        '_Secret:_ HIDDEN\n  HIDDEN',
        'GM notes: HIDDEN,\n  HIDDEN',
        'OPEN2, Secret: HIDDEN, HIDDEN\n  HIDDEN\n\n  HIDDEN\nGear: OPEN3',
        'OPEN2 - Notes: HIDDEN\n    HIDDEN\n  Weapons: HIDDEN',
        'OPEN2, Secret: HIDDEN\n  Notes: HIDDEN\n  HIDDEN',
        'OPEN2 (Secret: HIDDEN,\n  HIDDEN)',
        '(Secret: HIDDEN)\n  OPEN2',
        'OPEN2 (Secret: HIDDEN) (Note: HIDDEN)',
      ].map((lines) => [JSON.stringify(lines), hero('Trappings:', '  OPEN1', `  ${lines}`)]),
    ),
    'an aside on the name or the player': '# OPEN1 (Secret: HIDDEN)\nPlayer: OPEN2   Secret: HIDDEN\n',
    'a key within a secret': hero('Secret: HIDDEN', '  Weapons:', '    HIDDEN', '  HIDDEN', 'Gear: OPEN'),
    'a heading within a secret': hero('Secret: HIDDEN', '## HIDDEN', 'HIDDEN', 'Gear: OPEN'),
    comments: hero(
      'Gear:',
      'OPEN1 // HIDDEN',
      'OPEN2 <!-- HIDDEN -->',
      '%% HIDDEN',
      'HIDDEN %%',
      '<!--',
      'HIDDEN',
      '-->',
      'OPEN3',
    ),
    'comments on the name and the player': '# OPEN1 <!-- HIDDEN --> // HIDDEN\nPlayer: OPEN2 %% HIDDEN %%\n',
    'those with no player': hero() + extra('HIDDEN'),
    'a member in a comment': `${hero()}<!--\n${extra('HIDDEN', 'Player: HIDDEN')}-->\n`,
    'a player in a comment': hero() + extra('HIDDEN', '%%', 'Player: HIDDEN', '%%'),
    "a parent's name, secrets and comments":
      hero('Like: HIDDEN1') +
      extra('HIDDEN1', 'Like: HIDDEN2', 'Notes: HIDDEN') +
      extra('HIDDEN2', 'Gear: OPEN %% HIDDEN %%', 'Secret: HIDDEN'),
    "a parent's secret that runs on":
      hero('Like: HIDDEN') + extra('HIDDEN', 'Gear: OPEN, Secret: HIDDEN', 'HIDDEN'),
  };
  describe.each(['rip', 'streed'])('in %s', (game) => {
    test.each(Object.entries(sheets))('%s', async (_, text) => {
      await check('', { [`HIDDEN.${game}`]: text }, []);
      await check(fence(game, text), {}, []);
    });
  });

  test('what may carry on a secret, and says so; it still counts for the GM, as do abilities for all', async () => {
    const files = {
      'a.rip': extra('Ann', 'Player: Bo  Secret: a spy', 'STR 7', 'Gear: Ring, Secret: cursed', 'Axe'),
    };
    const { page, omissions } = await exported('players', '', { files });
    expect(wordsOn(page)).toContain('STR 7');
    expect(page).not.toContain('Axe');
    expect(omissions).toEqual([{ message: expect.stringContaining('1 line from "Axe"') }]);
    expect(wordsOn((await exported('gm', '', { files })).page)).toContain('Ring, Axe');
  });

  test('a cell in a comment', () =>
    check(`%%\n${fence('rip', extra('HIDDEN', 'Player: A'))}%%\n${fence('rip', hero())}`, {}, []));

  test('fate rerolls, which the GM is shown', async () => {
    const files: Files = { 'a.rip': hero('Fate: 73', 'Fate spent: 2') };
    expect(wordsOn((await exported('gm', '', { files })).page)).toContain('Fate rerolls 71');
    expect(wordsOn((await exported('players', '', { files })).page)).not.toMatch(/fate|7[13]/i);
  });
});

test("takes in only its handouts' images, and no comment in a drawing", async () => {
  const files = { 'a.png': PNG, 'b.svg': '<svg xmlns="http://www.w3.org/2000/svg"><!-- trap --></svg>' };
  const { page } = await exported('players', `![](a.png)\n\n${H}> ![](b.svg)`, {
    files,
    handouts: ['Letter'],
  });
  const images = [...page.matchAll(/base64,([^"]+)/g)].map(([, data = '']) => atob(data));
  expect(images).toEqual(['<svg xmlns="http://www.w3.org/2000/svg"></svg>']);
});

test('keeps addresses, bare dice and plain quotes in a handout', async () => {
  const { page } = await exported(
    'players',
    `${H}> See [it](https://example.com/a), \`roll: 2d6\` gold.\n> > So he said.`,
    { handouts: ['letter'] },
  );
  expect(page).toContain('<a href="https://example.com/a">it</a>, 2d6 gold.');
  expect(wordsOn(page)).toContain('So he said.');
});

test('tells which lines of a handout it left out', async () => {
  const { omissions } = await exported('players', `Hook\n\n${H}> a\nb\n> Secret: c`, {
    handouts: ['Letter'],
  });
  expect(omissions.map(({ line }) => line)).toEqual([4, 5]);
});

test('lists handouts by their plain titles, or their numbers', () => {
  expect(handoutTitles(`${H}\n> [!HANDOUT]\n> a\n\n> [!HANDOUT] The *old* map\n\n${H}`)).toEqual([
    'Letter',
    'Handout 2',
    'The old map',
    'Letter 2',
  ]);
});

test('picks one of two handouts that share a title', async () => {
  const text = `${H}> First\n\n${H}> Second\n\n> [!HANDOUT] Letter 2\n> Third`;
  const shown = async (title: string) =>
    (await exported('players', text, { handouts: [title] })).page.match(/First|Second|Third/g);
  expect(await Promise.all(['Letter', 'Letter 3', 'Letter 2'].map(shown))).toEqual([
    ['First'],
    ['Second'],
    ['Third'],
  ]);
});

test.each([
  ['players', `${H}> 50%% off`, [1]],
  ['players', `${H}> See [[Lair]]`, [1]],
  ['players', `${H}> a %% meant %% b`, []],
  ['players', `${H}> a\n\n50%% off`, []],
  ['players', fence('rip', hero('Gear: 50%% off')), [undefined]],
  ['gm', 'a\n\n50%% off, or 20%% more', [2]],
  ['gm', 'a %% b\n\nc %% d', [0]],
  ['gm', '%%\nmeant\n%%\n\n50%% off', []],
] as const)('for the %s, tells what a slip may have left out of %j', async (edition, text, lines) => {
  const { omissions } = await exported(edition, text, { handouts: handoutTitles(text) });
  expect(omissions.map(({ line }) => line)).toEqual(lines);
});

test('refuses a handout that is not there', async () => {
  await expect(exported('players', H, { handouts: ['Leter'] })).rejects.toThrow('Did you mean "Letter"?');
});
