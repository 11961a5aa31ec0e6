import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extra, fence } from '../service/campaign.ts';
import { CLI, folderWith } from './command.ts';

const RULEBOOK = readFileSync('test/fixtures/rulebook.rip');
const ARENA = readFileSync('test/fixtures/arena.rip');
const TYPO = extra('Orc', 'Skills:', '\tStelth-3');
const A = 'a.adventure.md';

function rollbook(cwd: string, args: string[], { input = '', env = {} } = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 1e7,
    env: { CI: 'true', ...env },
  });
}

const read = (folder: string, path: string): string => readFileSync(join(folder, path), 'utf8');

describe('exit status', () => {
  const folder = folderWith({
    'arena.rip': ARENA,
    'bad/rulebook.rip': RULEBOOK,
    'bad/rollbook.json': '{}',
    'typo.streed.txt': '',
    'warn/a.rip': TYPO.replace('Orc', 'Elf'),
    'latin.rip': Buffer.from('# Örc', 'latin1'),
    [A]: fence('roll', 'Nobody tests STR'),
  });
  test.each([
    [['--help'], 0, 'Examples:'],
    [['roll', '--help'], 0, 'rollbook roll 2d6+3'],
    [['roll', 'Brad', 'attacks', 'Orc'], 1, 'rollbook roll "Brad attacks Orc"'],
    [['lint', 'arena.rip'], 0, '4 characters'],
    [['lint', 'warn'], 0, '1 warning'],
    [['lint', 'warn', '--strict'], 1, '1 warning'],
    [['lint', 'bad'], 1, 'bad/rulebook.rip:'],
    [['roll', '2d6 +'], 1, 'roll:1:'],
    [['roll', 'd6', '--dice', '7'], 1, '7'],
    [['roll', 'd6', '--dice', '1,2'], 1, '2'],
    [['roll', 'Brad tests STR, ask, for nobody'], 1, 'error'],
    [['run', A], 1, `${A}:2:1`],
    [[], 2, 'Usage'],
    [['lnit'], 2, 'Did you mean lint'],
    [['lint', '--format', 'xml'], 2, 'text, json, sarif'],
    [['lint', 'missing.rip'], 2, 'no file or folder named missing.rip'],
    [['lint', 'typo.streed.txt'], 2, 'not a file that Rollbook checks'],
    [['lint', 'latin.rip', '--fix'], 2, 'not UTF-8'],
    [['roll', 'd6', '--dice', 'six'], 2, 'whole numbers'],
    [['roll', ''], 2, 'nothing to roll'],
    [['run', 'arena.rip'], 2, 'not an adventure'],
    [['generate', 'chess'], 2, 'rip, streed'],
    [['generate', 'rip', '--count', '0'], 2, 'whole number'],
  ])('of %j is %i', (args, status, words) => {
    const ran = rollbook(folder, args);
    expect(ran.stdout + ran.stderr).toContain(words);
    expect(ran.status).toBe(status);
  });
});

describe('lint', () => {
  test('shows the place and the line, in color only if asked or on a terminal', () => {
    const folder = folderWith({ 'a.rip': TYPO.replace('-3', '-3 // \u001b[2J') });
    const { stdout } = rollbook(folder, ['lint']);
    expect(stdout).toMatch(
      /^a\.rip:4:2: warning: .*Stealth.* \[unknown-name\]\n {3}4 \| \tStelth-3.*\n {5}\| \t\^{6}\n/,
    );
    expect(stdout).not.toContain('\u001b');
    expect(rollbook(folder, ['lint'], { env: { FORCE_COLOR: '1' } }).stdout).toContain('\u001b[33mwarning');
  });

  test('prints JSON', () => {
    const { characters, diagnostics } = JSON.parse(
      rollbook(folderWith({ 'party.rip': RULEBOOK }), ['lint', '--format', 'json']).stdout,
    );
    expect(characters[0]).toMatchObject({
      name: 'Warrior',
      system: 'rip',
      file: 'party.rip',
      points: { cp: { spent: 21, budget: 20 } },
    });
    const line = RULEBOOK.toString().split('\n').indexOf('# Warrior') + 1;
    expect(diagnostics[0]).toMatchObject({
      file: 'party.rip',
      line,
      column: 3,
      severity: 'error',
      code: 'over-budget',
    });
  });

  test('prints SARIF with relative URIs, described rules and an exclusive end column', () => {
    const log = JSON.parse(
      rollbook(folderWith({ 'my foes/a#1.rip': TYPO }), ['lint', '--format', 'sarif']).stdout,
    );
    const [{ tool, results }] = log.runs;
    expect(log.version).toBe('2.1.0');
    expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
      id: 'unknown-name',
      shortDescription: { text: expect.any(String) },
    });
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'my%20foes/a%231.rip' },
      region: { startLine: 4, startColumn: 2, endLine: 4, endColumn: 8 },
    });
  });

  test('--fix mends a price and no name, and keeps the mark and line ends', () => {
    const sheet = (price: number): string =>
      `\uFEFF# Brad\r\nSkills:\r\n  Melee(sword, shield)-5  ${price}\r\n  Stelth-1\n`;
    const folder = folderWith({ 'a.rip': sheet(7) });
    expect(rollbook(folder, ['lint', '--fix']).stdout).not.toContain('cost-mismatch');
    expect(read(folder, 'a.rip')).toBe(sheet(8));
  });

  test("takes a file outside the current folder with its own folder's sheets", () => {
    const outside = folderWith({ 'arena.rip': ARENA, [A]: fence('roll', 'Brad attacks Orc') });
    expect(rollbook(folderWith({}), ['lint', join(outside, A)]).status).toBe(0);
  });

  test.skipIf(process.platform === 'win32')('follows a link to a folder, but not round in a circle', () => {
    const folder = folderWith({ [A]: fence('roll', 'Brad attacks Orc') });
    symlinkSync(folderWith({ 'arena.rip': ARENA }), join(folder, 'shared'));
    symlinkSync(folder, join(folder, 'shared', 'back'));
    expect(rollbook(folder, ['lint'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('in 2 files'),
    });
  });
});

describe('roll', () => {
  const folder = folderWith({ 'arena.rip': ARENA, 'anna.rip': extra('Kay', 'Player: Anna') });
  const json = (...args: string[]) =>
    JSON.parse(rollbook(folder, ['roll', ...args, '--format', 'json']).stdout);

  test('runs its lines as one cell', () => {
    expect(json('let x = 2d6+1', 'x >= 11', '--dice', '6,4')).toMatchObject([
      { dice: [6, 4], total: 11 },
      { text: 'x >= 11', success: true },
    ]);
    expect(json('Orc takes 2 wounds', 'status')[1].characters).toContainEqual(
      expect.objectContaining({ name: 'Orc', wounds: 2 }),
    );
  });

  test('says so when it cannot use rollbook.json', () => {
    const broken = folderWith({ 'arena.rip': ARENA, 'rollbook.json': '{ "rpi": {} }' });
    expect(rollbook(broken, ['roll', 'Brad tests STR']).stderr).toContain('rollbook.json:1:3');
    expect(rollbook(broken, ['roll', 'd6']).stderr).toBe('');
  });

  test('repeats itself only with a seed', () => {
    expect(json('20d100', '--seed', 'a')).toEqual(json('20d100', '--seed', 'a'));
    expect(json('20d100')).not.toEqual(json('20d100'));
  });

  test("reads a player's die from standard input", () => {
    const args = ['roll', 'Kay tests STR, ask', '--format', 'json'];
    expect(JSON.parse(rollbook(folder, args, { input: '4\n' }).stdout)[0].dice).toEqual([4]);
    expect(rollbook(folder, args)).toMatchObject({ status: 1, stdout: '' });
  });
});

describe('run', () => {
  const TEXT = `\uFEFF# Crypt\n\n${fence('roll', 'Brad attacks Orc')}\nThe end`.replaceAll('\n', '\r\n');

  test('prints what --write saves, and a second run changes nothing', () => {
    const folder = folderWith({ 'arena.rip': ARENA, [A]: TEXT });
    const printed = rollbook(folder, ['run', A, '--seed', '1']).stdout;
    expect(read(folder, A)).toBe(TEXT);
    rollbook(folder, ['run', A, '--seed', '1', '--write']);
    rollbook(folder, ['run', A, '--write']);
    expect(read(folder, A)).toBe(printed);
    expect(printed.replace(/\r\n```result\r\n[^`]*```\r\n/, '')).toBe(TEXT);
    expect(printed).toMatch(/\r\n\{"v":1,/);
  });

  test.skipIf(process.platform === 'win32')(
    '--write keeps a link and a mode, and leaves no other file',
    () => {
      const folder = folderWith({ 'real.txt': fence('roll', 'd6') });
      chmodSync(join(folder, 'real.txt'), 0o640);
      symlinkSync('real.txt', join(folder, A));
      rollbook(folder, ['run', A, '--write']);
      expect(read(folder, 'real.txt')).toContain('```result');
      expect([lstatSync(join(folder, A)).isSymbolicLink(), statSync(join(folder, A)).mode & 0o777]).toEqual([
        true,
        0o640,
      ]);
      expect(readdirSync(folder).sort()).toEqual([A, 'real.txt']);
    },
  );

  test('--write changes no file if one cannot be read', () => {
    const folder = folderWith({ [A]: fence('roll', 'd6'), 'b.md': Buffer.from('Ö', 'latin1') });
    expect(rollbook(folder, ['run', A, 'b.md', '--write']).status).toBe(2);
    expect(read(folder, A)).toBe(fence('roll', 'd6'));
  });
});

test.each(['rip', 'streed'])('generate %s prints characters that lint clean', (game) => {
  const { stdout } = rollbook(folderWith({}), ['generate', game, '--count', '3', '--seed', '1']);
  const linted = rollbook(folderWith({ [`a.${game}`]: stdout }), ['lint', '--strict']);
  expect(linted).toMatchObject({ status: 0, stdout: expect.stringContaining('Checked 3 characters') });
});

test('roll reads the campaign only if a line needs it', () => {
  const folder = folderWith({ 'arena.rip': ARENA, 'latin.rip': Buffer.from('# Örc', 'latin1') });
  expect(rollbook(folder, ['roll', 'let guards = d4', 'guards * d6']).stderr).toBe('');
  const { stdout, stderr } = rollbook(folder, ['roll', 'let might = Brad.STR']);
  expect(stdout).toContain('might is 4');
  expect(stderr).toContain('latin.rip');
});

test('lints a large file without a word from the engine, and prints all before it exits', () => {
  const sheets = Array.from(
    { length: 2000 },
    (_, at) => `# Orc${at}\nSTR 9\nNotes: ${'Grim. '.repeat(50)}\n`,
  ).join('');
  const { stdout, stderr, status } = rollbook(folderWith({ 'a.rip': sheets }), ['lint']);
  expect(stderr).toBe('');
  expect(stdout.length).toBeGreaterThan(500_000);
  expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([1, expect.stringMatching(/^Checked 2000 /)]);
});

test('starts from bytecode that this Node.js accepts', () => {
  const check = `
    const { readdirSync, readFileSync } = require('node:fs');
    const cachedData = readFileSync(readdirSync('.').find((name) => name.endsWith('.bytecode')));
    new (require('node:vm').Script)(readFileSync('main.js', 'utf8'), { cachedData }).cachedDataRejected`;
  const { stdout } = spawnSync(process.execPath, ['--print', check], {
    cwd: join(CLI, '../cli'),
    encoding: 'utf8',
  });
  expect(stdout.trim()).toBe('false');
});
