import { describe, expect, test } from 'vitest';
import { extra, fence, NOBODY, ROOT, TestCampaign, uriOf } from './campaign.ts';

const A = 'a.adventure.md';
const tests = (who: string): string => fence('roll', `${who} tests STR`);

async function opened(files: Record<string, string>): Promise<TestCampaign> {
  const campaign = new TestCampaign(files);
  await campaign.catchUp();
  return campaign;
}

describe('an edit', () => {
  const FILES = {
    'foes.rip': `${extra('Orc')}${extra('Elf')}# Chief\nLike: Orc\n`,
    'king.rip': '# King\nLike: Chief\n',
    'orc.adventure.md': tests('Orc'),
    'king.adventure.md': tests('King'),
    'elf.adventure.md': tests('Elf'),
    'notes.md': '# Loot\n- gold',
    'loot.adventure.md': fence('roll', 'table Loot'),
  };

  test.each([
    ['foes.rip', '# Orc', '# Orc\nSTR 5', ['king.adventure.md', 'king.rip', 'orc.adventure.md']],
    ['foes.rip', '# Elf', '# Elf\nSTR 5', ['elf.adventure.md']],
    ['notes.md', 'gold', 'gems', ['loot.adventure.md']],
    ['orc.adventure.md', 'STR', 'END', []],
  ] as const)('of %s at %j makes only what depends on it stale', async (path, from, to, stale) => {
    const campaign = await opened(FILES);
    campaign.type(path, FILES[path]);
    await campaign.catchUp();
    campaign.type(path, FILES[path].replace(from, to));
    expect(await campaign.catchUp()).toEqual(stale);
  });

  test('counts before it is saved, and not after it is thrown away', async () => {
    const campaign = await opened({ 'a.rip': extra('Orc'), [A]: tests('Orc') });
    campaign.type('a.rip', extra('Elf'));
    expect(await campaign.codes(A)).toEqual(['unknown-name']);
    await campaign.service.closeText(uriOf('a.rip'));
    expect(await campaign.catchUp()).toContain(A);
    expect(await campaign.codes(A)).toEqual([]);
  });

  test('to rollbook.json takes effect at once', async () => {
    const campaign = await opened({ 'rollbook.json': '{}', 'a.rip': '# Brad\nSTR 4  END 4' });
    campaign.type('rollbook.json', '{ "rip": { "budget": 1 } }');
    expect(await campaign.catchUp()).toEqual(['a.rip']);
    expect(await campaign.codes('a.rip')).toContain('over-budget');
  });

  test('leaves no stale total', async () => {
    const campaign = await opened({});
    const spent = async (skill: string): Promise<unknown> => {
      campaign.type('a.rip', `# Brad\nSkills:\n  ${skill}`);
      return (await campaign.service.lint(uriOf('a.rip')))?.characters[0]?.points.cp?.spent;
    };
    expect([await spent('Melee(sword)-5'), await spent('Melee(sword, shield)-5')]).toEqual([7, 8]);
  });

  test('leaves no stale odds', async () => {
    const sheet = (skill: string): string => `# Brad\nSkills:\n  ${skill}\nTrappings:\n  Sword\n  Shield\n`;
    const [before, after] = [sheet('Melee(sword)-5'), sheet('Melee(sword, shield)-5')];
    const opening = (brad: string): Promise<TestCampaign> => opened({ 'a.rip': brad, 'b.rip': extra('Orc') });
    const meanWounds = async ({ service }: TestCampaign): Promise<number> => {
      const lines = 'odds Orc attacks Brad, parry with shield';
      const rolled = await service.roll({ uri: uriOf(A), lines }, NOBODY);
      return ('lines' in rolled && rolled.lines[0]?.data.odds?.mean) || Number.NaN;
    };
    const campaign = await opening(before);
    const unskilled = await meanWounds(campaign);
    campaign.type('a.rip', after);
    expect(await meanWounds(campaign)).toBeLessThan(unskilled);
    expect(await meanWounds(campaign)).toBe(await meanWounds(await opening(after)));
  });
});

describe('a change made outside the editor', () => {
  test.each<[string, Record<string, string | undefined>, string[] | undefined, string[]]>([
    ['a changed file', { 'foes/a.rip': extra('Elf') }, undefined, ['unknown-name']],
    ['a deleted file', { 'foes/a.rip': undefined }, undefined, ['unknown-name']],
    ['a deleted folder', { 'foes/a.rip': undefined }, ['foes'], ['unknown-name']],
    ['a copied folder', { 'more/deep/a.rip': extra('Orc') }, ['more'], ['duplicate']],
    ['a renamed folder', { 'foes/a.rip': undefined, 'new/a.rip': extra('Orc') }, ['foes', 'new'], []],
    ['a new campaign inside', { 'foes/rollbook.json': '{}' }, undefined, ['unknown-name']],
  ])('%s', async (_, files, reported, codes) => {
    const campaign = await opened({ 'foes/a.rip': extra('Orc'), [A]: tests('Orc') });
    await campaign.change(files, reported);
    expect(await campaign.catchUp()).toContain(A);
    expect(await campaign.codes(A)).toEqual(codes);
  });

  test('a new file answers a name that was unknown, unless its folder is skipped', async () => {
    const campaign = await opened({ [A]: tests('Orc') });
    await campaign.change({ '.git/a.rip': extra('Orc') }, ['.git', '.git/a.rip']);
    expect(await campaign.catchUp()).toEqual([]);
    await campaign.change({ 'a.rip': extra('Orc') });
    expect(await campaign.catchUp()).toEqual([A, 'a.rip']);
    expect(await campaign.codes(A)).toEqual([]);
  });

  test('a rollbook.json that comes and goes', async () => {
    const campaign = await opened({ 'a.rip': '# Brad\nSTR 4  END 4' });
    await campaign.change({ 'rollbook.json': '{ "rip": { "budget": 1 } }' });
    expect(await campaign.codes('a.rip')).toContain('over-budget');
    await campaign.change({ 'rollbook.json': undefined });
    expect(await campaign.codes('a.rip')).not.toContain('over-budget');
  });
});

test('a notebook wins over its file, and each cell gets its own diagnostics', async () => {
  const campaign = await opened({ [A]: tests('Nobody') });
  const cells = [
    { language: 'markdown', text: '# Loot' },
    { language: 'markdown', text: '- `roll: Elf.STR` gold' },
    { language: 'rip', text: extra('Orc') },
    { language: 'roll', text: 'table Loot\nOrc tests STR', results: ['{"v":1'] },
  ].map((cell, at) => ({ ...cell, uri: `cell:${at}` }));
  campaign.service.setNotebook(uriOf(A), cells);
  const found = await campaign.service.diagnostics(uriOf(A));
  expect(found.map(({ uri, diagnostics }) => [uri, ...diagnostics.map(({ code }) => code)])).toEqual([
    ['cell:0'],
    ['cell:1', 'unknown-name'],
    ['cell:2'],
    ['cell:3', 'unreadable-result'],
  ]);
  const defined = await campaign.service.editing.definition('cell:3', { line: 1, character: 1 });
  expect(defined).toMatchObject([{ uri: 'cell:2' }]);
});

test('an unsaved file is checked against the workspace, but adds nothing to it', async () => {
  const campaign = await opened({ 'a.rip': extra('Orc'), [A]: tests('Chief') });
  campaign.service.setText({ uri: 'untitled:Untitled-1', language: 'rip', text: '# Chief\nLike: Orc' });
  expect(await campaign.service.diagnostics('untitled:Untitled-1')).toMatchObject([{ diagnostics: [] }]);
  expect(await campaign.codes(A)).toEqual(['unknown-name']);
});

test('a workspace folder inside another is a campaign of its own', async () => {
  const campaign = new TestCampaign(
    { 'in/a.rip': extra('Orc'), 'in/b.md': tests('Orc'), [A]: tests('Orc') },
    [ROOT, `${ROOT}/in/`],
  );
  expect([await campaign.codes('in/b.md'), await campaign.codes(A)]).toEqual([[], ['unknown-name']]);
});

test('a sheet that names no other is checked without reading the campaign', async () => {
  const campaign = new TestCampaign({ 'b.rip': extra('Elf') });
  campaign.type('a.rip', `${extra('Orc')}# Chief\nLike: Orc`);
  await campaign.service.diagnostics(uriOf('a.rip'));
  expect(campaign.reads).toEqual([]);
});
