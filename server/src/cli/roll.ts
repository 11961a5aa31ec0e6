import type { Problem } from '../core/problem.ts';
import type { Report } from '../core/report/report.ts';
import { reportLines } from '../core/report/text.ts';
import { rangeOf, WHOLE } from '../service/documents/origin.ts';
import { showBackground } from './background.ts';
import { endWith, STATUS, Stop } from './exit.ts';
import { openService } from './files.ts';
import { tellFindings } from './formats/text.ts';
import { atTheTerminal, colorsOf, inform, print, printable } from './terminal.ts';

interface Options {
  readonly seed?: string;
  readonly dice?: readonly number[];
  readonly format: 'text' | 'json';
}

export async function roll(given: readonly string[], { seed, dice, format }: Options): Promise<void> {
  const lines = given.join('\n');
  const service = openService();
  const rolled = await atTheTerminal((audience) => service.roll({ lines, seed, faces: dice }, audience));
  await showBackground(service);
  if ('problems' in rolled) {
    showProblems(lines, rolled.problems);
    if (given.length > 1 && !given.some((line) => line.includes(' '))) {
      inform(
        `Each argument is a line of its own. For one line, use quotes: rollbook roll "${printable(given.join(' '))}"`,
      );
    }
    return endWith(STATUS.inputErrors);
  }
  if (rolled.lines.length === 0) throw new Stop('There is nothing to roll. Give a line, such as 2d6+3.');
  showProblems(lines, rolled.warnings);
  if (format === 'json') print(JSON.stringify(rolled.lines.map(({ data }) => data)));
  else print(rolled.lines.map(({ report }) => showReport(report)).join('\n'));
}

function showProblems(lines: string, problems: readonly Problem[]): void {
  const findings = problems.map((problem) => ({ ...problem, range: rangeOf(WHOLE, problem.span) }));
  tellFindings('roll', lines, findings);
}

function showReport(report: Report): string {
  const [first = '', ...rest] = reportLines(report).map(printable);
  return [colorsOf(process.stdout).bold(first), ...rest].join('\n');
}
