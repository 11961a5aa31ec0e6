import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CELL_LANGUAGES } from '../../server/src/core/adventure/fences.ts';
import { applyEdits } from '../../server/src/core/edits.ts';
import { GAMES } from '../../server/src/core/games.ts';
import { LIMITS } from '../../server/src/core/limits.ts';
import { splitLines } from '../../server/src/core/text.ts';
import { check, extra, fence, TestCampaign, uriOf } from './campaign.ts';

const A = 'a.adventure.md';
const table = (name: string, die: string, ...rows: string[]): string =>
  `## ${name}\n\n| ${die} | What |\n|-|-|\n${rows.map((row) => `| ${row} |\n`).join('')}\n`;

test('every game has its kind of cell', () => {
  expect(CELL_LANGUAGES).toEqual(['roll', ...GAMES.map(({ id }) => id)]);
});

describe('a diagnostic is on the words at fault', () => {
  test.each<[string, Record<string, string>]>([
    [
      'in the second sheet of a file',
      { 'a.rip': extra('Orc') + extra('Elf', 'Skills:', '  «unknown-name|Stelth»-3') },
    ],
    [
      'in a Windows file',
      { 'a.rip': `\uFEFF${extra('Orc')}${extra('«duplicate|ORC»')}`.replaceAll('\n', '\r\n') },
    ],
    [
      'in a fence in a list',
      { [A]: '1. Then:\n\n   ```roll\n   d6\n   «unknown-name|Orc» tests STR\n   ```\n' },
    ],
    [
      'in a sheet in a quote',
      { [A]: '> ~~~rip\n> # Orc\n>Like: «unknown-name|Elf»\n> Budget: none\n> ~~~\n' },
    ],
    ['in an inline roll', { [A]: '| a | b \\| `roll: d6 + «unknown-name|guards» → 3` |\n|-|-|\n' }],
    ['in an inline roll that wraps', { [A]: '> Some `roll: d6 +\n> «unknown-name|guards»` orcs' }],
    ['in a roll file', { 'a.roll': 'let x = d6\nx + «unknown-name|y»' }],
    ['in rollbook.json', { 'rollbook.json': '\uFEFF{ «settings|"rp"»: {} }' }],
  ])('%s', (_, files) => check(files));
});

describe('names', () => {
  const tests = (who: string): string => fence('roll', `${who} tests STR`);
  test.each<[string, Record<string, string>]>([
    ['come from any folder of the campaign', { 'my foes/Örc (1).RIP': extra('Örc'), [A]: tests('ÖRC') }],
    [
      'not from skipped folders',
      { '.old/a.rip': extra('Orc'), 'node_modules/x/a.rip': extra('Orc'), [A]: tests('«unknown-name|Orc»') },
    ],
    [
      'not from another adventure',
      { 'b.adventure.md': fence('rip', extra('Orc')), [A]: tests('«unknown-name|Orc»') },
    ],
    [
      'not from a campaign inside',
      {
        'in/rollbook.json': '{}',
        'in/a.rip': extra('Orc'),
        'in/b.md': tests('Orc'),
        [A]: tests('«unknown-name|Orc»'),
      },
    ],
    ['from above the workspace', { '../rollbook.json': '{}', '../a.rip': extra('Orc'), [A]: tests('Orc') }],
    [
      'clash where they are used',
      { 'a.rip': extra('Orc'), 'b.rip': extra('Orc'), [A]: tests('«duplicate|Orc»') },
    ],
    [
      "are the adventure's first",
      { 'a.rip': extra('Orc'), 'b.rip': extra('Orc'), [A]: fence('rip', extra('Orc')) + tests('Orc') },
    ],
    [
      'reach Like: across files',
      { 'a.rip': extra('Orc'), 'b.rip': '# Chief\nLike: Orc\n', [A]: fence('rip', '# Orc', 'Like: Orc') },
    ],
    [
      'may be any word',
      {
        'a.rip': extra('constructor') + extra('__proto__'),
        [A]: tests('constructor') + tests('"__proto__"'),
      },
    ],
    [
      'of tables come from other Markdown',
      {
        'b.md': '# Loot\n- gold',
        'b.adventure.md': '# Gems\n- a',
        [A]: fence('roll', 'table loot', 'table «unknown-name|Gems»'),
      },
    ],
  ])('%s', (_, files) => check(files));

  test('that clash name both files', async () => {
    const campaign = new TestCampaign({
      'a.rip': extra('Orc'),
      'old foes/b.rip': extra('Orc'),
      [A]: tests('Orc'),
    });
    expect((await campaign.diagnostics(A))[0]?.message).toMatch(/a\.rip.*old foes\/b\.rip/);
  });
});

describe('tables', () => {
  const again = (name: string): string => `\`roll: table ${name}\``;
  test.each<[string, Record<string, string>]>([
    ['with a gap', { [A]: table('T', '«table-gap|2d6»', '2-6 | a', '8-12 | b') }],
    ['with an overlap', { 't.md': table('T', 'd6', '1-3 | a', '«table-overlap|3-6» | b') }],
    ['with a row that cannot be read', { [A]: table('T', 'd2', '1 | a', '«syntax|two» | b') }],
    ['on d66', { [A]: table('T', 'd66', '11-36 | a', '41-66 | b') }],
    ['with rows for modifiers', { [A]: table('T', 'd6', '0 or less | a', '1-6 | b', '7+ | c') }],
    [
      'that always roll themselves',
      { [A]: table('«table-loop|T»', 'd2', `1-2 | ${again('T')}`, '3 | never') },
    ],
    [
      'that roll each other',
      { 'a.md': `# «table-loop|A»\n- ${again('B')}`, 'b.md': `# «table-loop|B»\n- ${again('A')}` },
    ],
    [
      'that sometimes roll themselves',
      { [A]: table('T', 'd2', `1 | ${again('T')} and ${again('T')}`, '2 | b') },
    ],
  ])('%s', (_, files) => check(files));

  test('a gap gives its chance', async () => {
    const campaign = new TestCampaign({ [A]: table('T', '2d6', '2-6 | a', '8-12 | b') });
    expect((await campaign.diagnostics(A))[0]?.message).toBe(
      'No row for 7, which comes up 16.7% of the time on 2d6.',
    );
  });
});

test('ordinary Markdown gets no diagnostics', () =>
  check({
    'README.md': [
      '---\ntitle: Notes\n---\n# Plan\n- a\n- b\n# Plan\n1. `rolls: 3`\n',
      table('Steps', '#', '1 | a', '2 | b', '5 | c', '5 | d'),
      table('Charts', 'D3', 'yes | no'),
      table('Years', 'Year', '1990 | a', '1990-1995 | b'),
      fence('result', '{"ok":true}'),
      '````md\n```roll\nnot dice\n```\n````',
    ].join('\n'),
  }));

describe('saved results', () => {
  const DATA = '{"v":1,"id":"a","place":1,"seed":"s","reports":[]}';
  const cell = fence('roll', 'd6');
  test.each([
    ['that are whole', `${cell}\`\`\`result\n${DATA}\n\`\`\`\n`],
    ['copied with their cell', `${cell}\`\`\`result\n${DATA}\n\`\`\`\n`.repeat(2)],
    ['from a newer version', `${cell}«unreadable-result|\`\`\`result»\n{"v":2}\n\`\`\`\n`],
    ['that run on', `${cell}«unreadable-result|\`\`\`result»\n${DATA}\n\nProse\n\n${cell}`],
    [
      'between conflict markers',
      `${cell}<<<<<<< HEAD\n«orphan-result|\`\`\`result»\n${DATA}\n\`\`\`\n=======\n`,
    ],
  ])('%s', (_, text) => check({ [A]: text }));
});

test.each([
  ['Latin-1', Buffer.from('# Örc', 'latin1'), 'encoding'],
  ['UTF-16 without a mark', Buffer.from('# Orc', 'utf16le'), 'encoding'],
  ['too large', new Uint8Array(LIMITS.fileBytes + 1).fill(32), 'limit'],
])('a file that is %s is not read', async (_, bytes, code) => {
  expect(await new TestCampaign({ 'a.rip': bytes }).codes('a.rip')).toEqual([code]);
});

test.each([
  ['a.rip', `${extra('Orc')}${extra('Elf', 'Skills:', '  Stelth-3')}`, 'Stelth', 'Stealth'],
  [A, '> ```roll\n> let guards = 2\n> gaurds\n> ```', 'gaurds', 'guards'],
  [A, '`roll: let guards = 2` and `roll: gaurds + 1 → 3`', 'gaurds', 'guards'],
  [A, table('T', '2d6', '2-6 | a', '8-12 | b'), '2-6', '2–7'],
])('a quick fix edits the right place in %s: %j', async (path, text, wrong, right) => {
  const campaign = new TestCampaign({ [path]: text });
  const [diagnostic] = await campaign.diagnostics(path);
  const [action] = diagnostic
    ? ((await campaign.service.editing.codeActions(uriOf(path), diagnostic.range)) ?? [])
    : [];
  expect(applyEdits(text, action?.edits ?? [])).toBe(text.replace(wrong, right));
});

test('a half-typed adventure is checked, and its problems lie within its lines', async () => {
  const whole = `# T\n\n> ${fence('rip', extra('Orc', 'Like: Elf'), extra('Elf')).replaceAll('\n', '\n> ')}\n\n${table('T', 'd2', '1 | `roll: table T`', '2 | b')}${fence('roll', 'Orc attacks Elf, +1')}`;
  const campaign = new TestCampaign({});
  const property = fc.asyncProperty(fc.nat(whole.length), fc.nat(12), async (at, cut) => {
    const text = whole.slice(0, at) + whole.slice(at + cut);
    campaign.type(A, text);
    const lines = splitLines(text);
    for (const { range, fixes } of await campaign.diagnostics(A)) {
      expect(range.end.character).toBeLessThanOrEqual(lines[range.end.line]?.length ?? -1);
      fixes();
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});
