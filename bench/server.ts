// The language server and `rollbook lint`, beside YAML's tools on the same characters.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playedAdventure } from './server/adventure.ts';
import { type Cast, castOf, castOfLines, SCHEMA, sheetsOf } from './server/characters.ts';
import { type Subject, startUp, type Typing, typeIn } from './server/typing.ts';
import { median, time } from './support/measure.ts';
import { printTable, type Row } from './support/table.ts';

const YAML = 'yaml-language-server';
const RUNS = 21;

// Where it is set, every Node.js reads all certificates before it starts, and that is neither program's time.
delete process.env.NODE_EXTRA_CA_CERTS;

execFileSync(process.execPath, ['scripts/build.mjs', 'server', 'cli']);
const scratch = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
const schema = join(folderOf('schema', { 'schema.json': JSON.stringify(SCHEMA) }), 'schema.json');
const rollbook = { command: ['dist/cli.js', 'lsp'], language: 'rip' };
/** It runs on the editor's own Node.js, for which the build can save no bytecode. */
const inExtension = { ...rollbook, command: ['dist/server.js'] };
const peer = {
  command: [`node_modules/${YAML}/bin/${YAML}`],
  language: 'yaml',
  settings: {
    yaml: {
      ...{ validate: true, completion: true, schemas: { [pathToFileURL(schema).href]: '*.yaml' } },
      ...{ schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } },
    },
  },
};

function folderOf(name: string, files: Record<string, string>): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

/** The first character's STR is out of range, so that there is always a diagnostic to wait for. */
function subjectsOf(name: string, { sheets, yaml }: Cast, others = {}): [Subject, Subject] {
  const [ours, theirs] = [sheets.replace(/STR \d/, 'STR 99'), yaml.replace(/STR: \d/, 'STR: 99')];
  const folder = folderOf(name, { ...others, 'party.rip': ours, 'party.yaml': theirs });
  return [
    {
      server: rollbook,
      folder,
      file: 'party.rip',
      text: ours,
      digit: /(?<=END )\d/g,
      word: /(?<=Skills:\n +)\w/g,
    },
    {
      server: peer,
      folder,
      file: 'party.yaml',
      text: theirs,
      digit: /(?<=END: )\d/g,
      word: /(?<=skills:\n +)\w/g,
    },
  ];
}

function beside(
  work: string,
  [ours = 0, figure = 0]: readonly number[],
  target: Row['target'],
  name = YAML,
): Row {
  return { work, ours, peer: { name, figure }, target };
}

async function inTurn(subjects: readonly Subject[]): Promise<(of: keyof Typing) => number[]> {
  const all: Typing[] = [];
  for (const subject of subjects) all.push(await typeIn(subject));
  return (of) => all.map((typing) => typing[of]);
}

async function medians(jobs: readonly (() => number | Promise<number>)[]): Promise<number[]> {
  const figures = jobs.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) for (const [at, job] of jobs.entries()) figures[at]?.push(await job());
  return figures.map(median);
}

async function editing(): Promise<Row[]> {
  const short = subjectsOf('short', castOfLines(40));
  const starters = [...short, { ...short[0], server: inExtension }];
  const [ours = 0, theirs = 0, uncompiled = 0] = await medians(
    starters.map((subject) => () => startUp(subject)),
  );
  const [few, many] = [await inTurn(short), await inTurn(subjectsOf('long', castOfLines(4000)))];
  return [
    beside('Start to first diagnostic', [ours, theirs], { faster: 3 }),
    beside('The same for the server in the .vsix', [uncompiled, theirs], { faster: 3 }),
    beside('Keystroke to diagnostics, 40 lines', few('latency'), { faster: 20 }),
    beside('Keystroke to diagnostics, 4,000 lines', many('latency'), { faster: 20 }),
    beside('Server CPU for a keystroke, 4,000 lines', many('cpu'), { faster: 8 }),
    beside('Completion after an edit, 4,000 lines', many('completion'), { faster: 10 }),
    { ...beside('Memory after editing 4,000 lines', many('memory'), { atMost: 0.6 }), unit: 'MB' },
  ];
}

async function linting(count: number): Promise<Row> {
  const { sheets, yaml } = castOf(sheetsOf(count));
  const folder = folderOf(`lint ${count}`, { 'all.rip': sheets, 'all.yaml': yaml });
  const commands = [
    ['dist/cli.js', 'lint', join(folder, 'all.rip')],
    ['bench/server/lint-yaml.cjs', schema, join(folder, 'all.yaml')],
  ];
  const times = await medians(commands.map((args) => () => time(() => execFileSync(process.execPath, args))));
  return beside(
    `Lint ${count.toLocaleString('en')} characters`,
    times,
    count < 10_000 ? undefined : { faster: 2 },
    'js-yaml with ajv',
  );
}

async function campaigns(): Promise<Row[]> {
  const typing = await inTurn(
    [1000, 10].map((files) => {
      const others = sheetsOf(files - 1, 100).map((sheet, at) => [`${at}.rip`, sheet]);
      return subjectsOf(`${files} files`, castOfLines(40), Object.fromEntries(others))[0];
    }),
  );
  return [
    beside('Keystroke to diagnostics, 1,000 files', typing('latency'), { atMost: 2 }, '10 files'),
    beside('Server CPU for a keystroke, 1,000 files', typing('cpu'), { atMost: 2 }, '10 files'),
  ];
}

async function adventures(): Promise<Row[]> {
  const subjects: Subject[] = [];
  for (const results of [10_000, 1000]) {
    const [file, text] = ['long.adventure.md', await playedAdventure(results)];
    const folder = folderOf(`${results} results`, { [file]: text });
    subjects.push({
      server: rollbook,
      folder,
      file,
      text,
      digit: /(?<=^Brad tests AWR -)\d(?= +\/\/)/gm,
      word: /(?<=^Brad tests )A(?=.*\/\/)/gm,
    });
  }
  const typing = await inTurn(subjects);
  const row = (work: string, of: keyof Typing): Row =>
    beside(`${work}, adventure with 10,000 results`, typing(of), { atMost: 10 }, '1,000 results');
  return [
    row('Opening', 'opening'),
    row('Keystroke', 'latency'),
    row('Completion', 'completion'),
    { ...row('Memory', 'memory'), unit: 'MB' },
  ];
}

const PARTS = {
  'Editing sheets': editing,
  Linting: async () => [await linting(10), await linting(10_000)],
  'Large campaigns': campaigns,
  'Long adventures': adventures,
};

try {
  for (const [title, part] of Object.entries(PARTS)) {
    if (title.includes(process.env.ROLLBOOK_GREP ?? '')) printTable(title, [await part()].flat());
  }
} finally {
  rmSync(scratch, { recursive: true });
}
