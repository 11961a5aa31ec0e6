import { type OutputChannel, type QuickPickItem, window } from 'vscode';
import type { Report } from '../../../server/src/core/report/report.ts';
import { reportLines } from '../../../server/src/core/report/text.ts';
import { describeErrors, snapshotOf } from '../adventure/adventure.ts';
import { outcomeOf } from '../adventure/played.ts';
import { inform } from '../notices.ts';
import type { Services } from '../services.ts';
import { record } from './record.ts';

interface Rolled {
  readonly line: string;
  readonly outcome: string;
}

const HISTORY = 'rollbook.rolls';
const MOST_REMEMBERED = 50;
const MOST_BRIEF_LINES = 4;
const FLASH_MILLISECONDS = 10_000;

let log: OutputChannel | undefined;

/** Rolls one line outside any cell. In an adventure, an act of play becomes a cell. */
export async function quickRoll({ server, adventures, memory }: Services, given?: string): Promise<void> {
  const adventure = adventures.active;
  const uri = window.activeTextEditor?.document.uri.toString();
  const history = memory.get<readonly Rolled[]>(HISTORY, []);
  const line = given ?? (await pickLine(history));
  if (!line) return;

  const answer = await server.request('rollbook/roll', {
    ...(adventure ? snapshotOf(adventure) : { uri }),
    line,
  });
  const outcome = 'reports' in answer ? outcomeOf(answer) : '';
  const others = history.filter((rolled) => rolled.line !== line);
  await memory.update(HISTORY, [{ line, outcome }, ...others].slice(0, MOST_REMEMBERED));

  if ('errors' in answer) throw new Error(describeErrors(answer.errors));
  if ('reports' in answer) return announce(answer.reports);
  if (!adventure) throw new Error(`“${line}” changes the state of play. Open an adventure to keep it in.`);
  await record(adventure, line);
}

function pickLine(history: readonly Rolled[]): Promise<string | undefined> {
  const picker = window.createQuickPick<QuickPickItem>();
  const earlier = history.map(({ line, outcome }) => ({ label: line, description: outcome }));
  picker.title = 'Roll';
  picker.placeholder = 'A roll line: 2d6+3, Brad tests Stealth, odds 4d6kh3, table Weather';
  picker.items = earlier;
  picker.onDidChangeValue((value) => {
    const typed = value.trim();
    picker.items = typed
      ? [{ label: typed, alwaysShow: true }, ...earlier.filter(({ label }) => label !== typed)]
      : earlier;
  });
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    picker.onDidAccept(() => {
      // The list lags behind fast typing, and its first row is only ever what was typed.
      const [item] = picker.selectedItems;
      resolve(
        item && !item.alwaysShow && item.label.includes(picker.value.trim())
          ? item.label
          : picker.value.trim(),
      );
    });
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}

function announce(reports: readonly Report[]): void {
  const lines = keep(reports);
  if (lines.length <= MOST_BRIEF_LINES) return void inform(brief(lines));
  log?.show(true);
  void inform(lines[0] ?? '');
}

/** A chip has room only for its value, so its dice go to the status bar and the log. */
export function flashRoll(reports: readonly Report[]): void {
  window.setStatusBarMessage(brief(keep(reports)), FLASH_MILLISECONDS);
}

function keep(reports: readonly Report[]): string[] {
  const lines = reports.flatMap(reportLines);
  log ??= window.createOutputChannel('Rollbook Rolls');
  log.appendLine(`${lines.join('\n')}\n`);
  return lines;
}

function brief(lines: readonly string[]): string {
  return lines
    .slice(0, MOST_BRIEF_LINES)
    .map((line) => line.trim())
    .join(' · ');
}
