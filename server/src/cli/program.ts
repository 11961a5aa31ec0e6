import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import { EDITIONS } from '../core/export/edition.ts';
import { GAMES } from '../core/games.ts';

const STATUSES = 'Exit status: 0 fine, 1 the input has errors, 2 a wrong call or an unreadable file.';

/** Each command's code is loaded only when it runs. */
export function program(): Command {
  const rollbook = new Command('rollbook')
    .description('Check character sheets, roll dice and play adventures for RIP and Streed.')
    .version(version)
    .showHelpAfterError('Add --help to see how to call it.')
    .exitOverride()
    .addHelpText(
      'after',
      `${examples('lint', 'roll "4d6kh3, 6 times"', 'run crypt.adventure.md')}\n\n${STATUSES}`,
    );

  rollbook
    .command('lint')
    .description('check sheets, adventures and rollbook.json')
    .argument('[PATH...]', 'files and folders (default: the current folder)')
    .addOption(formats('text', 'json', 'sarif'))
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'make the fixes that change no name, level or figure')
    .addHelpText(
      'after',
      examples('lint', 'lint party.rip --fix', 'lint --strict --format sarif > rollbook.sarif'),
    )
    .action(async (paths, options) => (await import('./lint.ts')).lint(paths, options));

  rollbook
    .command('roll')
    .description('run roll lines in order, as one cell')
    .argument('<LINE...>', 'one roll line each, in quotes')
    .addOption(seed())
    .option('--dice <FACES>', 'the first faces, left to right, such as 6,4', faces)
    .addOption(formats('text', 'json'))
    .addHelpText(
      'after',
      examples(
        'roll 2d6+3 --dice 6,4',
        'roll "Brad attacks Orc" status --seed 7',
        'roll "odds 4d6kh3" --format json',
      ),
    )
    .action(async (lines, options) => (await import('./roll.ts')).roll(lines, options));

  rollbook
    .command('run')
    .description('print adventures with their results, rolling the cells that have none')
    .argument('<FILE...>', 'Markdown files')
    .addOption(seed())
    .option('--write', 'save the results in the files instead')
    .addHelpText('after', examples('run crypt.adventure.md', 'run crypt.adventure.md --seed 7 --write'))
    .action(async (files, options) => (await import('./run.ts')).run(files, options));

  rollbook
    .command('export')
    .description('write an adventure as one self-contained page that prints well')
    .argument('<FILE>', 'a Markdown file')
    .addOption(new Option('--for <EDITION>', 'who will read it').choices(EDITIONS).makeOptionMandatory())
    .option('--handout <TITLE>', "a handout for the players' edition; give it once for each", gather)
    .requiredOption('--out <FILE.html>', 'the page to write')
    .addHelpText(
      'after',
      examples(
        'export crypt.adventure.md --for gm --out crypt.html',
        'export crypt.adventure.md --for players --handout "The letter" --out players.html',
      ),
    )
    .action(async (file, options) => (await import('./export.ts')).exportAdventure(file, options));

  rollbook
    .command('generate')
    .description('print legal characters')
    .addArgument(new Argument('<GAME>').choices(GAMES.map(({ id }) => id)))
    .addOption(seed())
    .option('--count <N>', 'how many', wholeNumber, 1)
    .option('--budget <N>', "the points to spend (default: the campaign's)", wholeNumber)
    .option('--role <ROLE>', 'what they are good at (default: any)')
    .addHelpText(
      'after',
      examples('generate rip --count 4 > party.rip', 'generate rip --role archer --budget 25 --seed 7'),
    )
    .action(async (game, options) => (await import('./generate.ts')).generate(game, options));

  rollbook
    .command('lsp')
    .description('start the language server, for other editors')
    .option('--stdio', 'talk over standard input and output (the default)')
    .addOption(new Option('--clientProcessId <PID>').hideHelp())
    .addHelpText('after', examples('lsp --stdio'))
    .action(async () => {
      (await import('../lsp/node-server.ts')).serveOnNode();
      // The server ends the process itself.
      await new Promise(() => {});
    });

  return rollbook;
}

function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  rollbook ${call}`).join('\n')}`;
}

function formats(...names: string[]): Option {
  return new Option('--format <FORMAT>', 'how to print').choices(names).default(names[0]);
}

function seed(): Option {
  return new Option('--seed <S>', 'any text; the same seed gives the same dice (default: a fresh one)');
}

function gather(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1)
    throw new InvalidArgumentError('Write a whole number, 1 or more.');
  return Number(text);
}

function faces(text: string): number[] {
  const given = text
    .trim()
    .replaceAll('−', '-')
    .split(/\s*,\s*|\s+/);
  if (given.every((face) => /^[-+]?\d+$/.test(face))) return given.map(Number);
  throw new InvalidArgumentError('Write whole numbers with commas between them, such as 6,4.');
}
