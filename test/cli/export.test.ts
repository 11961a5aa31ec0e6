import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { extra, fence } from '../service/campaign.ts';
import { PNG } from '../service/export/support.ts';
import { CLI, folderWith } from './command.ts';

const A = 'a.adventure.md';
const FILES = {
  [A]: '# Crypt\n\n> [!HANDOUT] One\n> First\n\n> [!HANDOUT] Two\n> Second\n\n> [!HANDOUT] Three\n> Third\n',
  'party.rip': extra('Brad', 'Player: Anna'),
  'old.html': 'old',
};

function exportIn(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [CLI, 'export', ...args], { cwd, encoding: 'utf8', env: {} });
}

const read = (folder: string, path: string): string => readFileSync(join(folder, path), 'utf8');

test('replaces a page with the party and the chosen handouts, and leaves no other file', () => {
  const folder = folderWith(FILES);
  const run = exportIn(
    folder,
    A,
    '--for',
    'players',
    '--handout',
    'one',
    '--handout',
    'Three',
    '--out',
    'old.html',
  );
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(read(folder, 'old.html').match(/Brad|First|Second|Third|Crypt/g)).toEqual([
    'Brad',
    'First',
    'Third',
  ]);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(FILES).sort());
});

test.each([
  [[A, '--out', 'old.html'], '--for'],
  [[A, '--for', 'gm'], '--out'],
  [[A, '--for', 'all', '--out', 'old.html'], 'gm, players'],
  [['gone.md', '--for', 'gm', '--out', 'old.html'], 'no file'],
  [['party.rip', '--for', 'gm', '--out', 'old.html'], 'not an adventure'],
  [[A, '--for', 'players', '--handout', 'Five', '--out', 'old.html'], '"One", "Two" and "Three"'],
  [[A, '--for', 'gm', '--out', A], 'ends in .html'],
  [[A, '--for', 'gm', '--out', 'party.rip'], 'ends in .html'],
  [[A, '--for', 'gm', '--out', 'link.html'], 'would replace party.rip'],
  [[A, '--for', 'gm', '--out', 'folder.html'], 'is a folder'],
  [[A, '--for', 'gm', '--out', 'gone/a.html'], 'no file or folder named gone'],
])('%j is a wrong call, and changes nothing', (args, words) => {
  const folder = folderWith(FILES);
  symlinkSync('party.rip', join(folder, 'link.html'));
  mkdirSync(join(folder, 'folder.html'));
  expect(exportIn(folder, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  for (const [path, text] of Object.entries(FILES)) expect(read(folder, path)).toBe(text);
});

const NOBODY_ATTACKS = fence('roll', 'Nobody attacks Brad');

test.each([
  ['gm', NOBODY_ATTACKS, '', `${A}:2: error: No character is named Nobody`],
  ['gm', `%%\n${NOBODY_ATTACKS}%%\n`, '', ''],
  ['players', NOBODY_ATTACKS, '', ''],
  ['players', '', extra('Orc', 'Wounds: many'), ''],
  ['players', '', 'Wounds: many\n', 'error: In party.rip:'],
  ['players', '> [!HANDOUT] Four\n> `roll: table Gone`\n\n', '', `${A}:2: error:`],
])('for the %s, with %j and %j, writes the page and tells the errors in it', (edition, top, more, told) => {
  const folder = folderWith({
    [A]: `${top}\n> [!HANDOUT] Four\n> Hi\n`,
    'party.rip': FILES['party.rip'] + more,
  });
  const { status, stderr } = exportIn(folder, A, '--for', edition, '--handout', 'Four', '--out', 'a.html');
  expect({ status, stderr }).toEqual(
    told ? { status: 1, stderr: expect.stringContaining(told) } : { status: 0, stderr: '' },
  );
  expect(read(folder, 'a.html')).toContain('Brad');
});

test('does not write through a second name of its input', () => {
  const folder = folderWith(FILES);
  linkSync(join(folder, A), join(folder, 'twin.html'));
  expect(exportIn(folder, A, '--for', 'gm', '--out', 'twin.html').status).toBe(0);
  expect(read(folder, A)).toBe(FILES[A]);
});

test('follows a link to an image only within the campaign', () => {
  const outside = folderWith({ 'x.png': PNG });
  const folder = folderWith({ [A]: '![](in.png)\n\n![](out.png)\n\n![](door/x.png)\n', 'map.png': PNG });
  symlinkSync('map.png', join(folder, 'in.png'));
  symlinkSync(join(outside, 'x.png'), join(folder, 'out.png'));
  symlinkSync(outside, join(folder, 'door'));
  const { status, stderr } = exportIn(folder, A, '--for', 'gm', '--out', 'a.html');
  expect(status).toBe(0);
  expect(stderr.trim().split('\n')).toEqual([
    `${A}:3: warning: The image out.png is left out: a link leads out of the campaign.`,
    `${A}:5: warning: The image door/x.png is left out: a link leads out of the campaign.`,
  ]);
  expect(read(folder, 'a.html').match(/<img/g)).toHaveLength(1);
});
