import { NotebookCellOutput, NotebookCellOutputItem } from 'vscode';
import { reportLines } from '../../../server/src/core/report/text.ts';
import { resultIn } from '../adventure/played.ts';
import { RESULTS_MIME } from '../renderer/messages.ts';

const decoded = new WeakMap<NotebookCellOutputItem, readonly string[]>();

/** All of a cell's results are one output, which holds their fences as they are saved. */
export function outputsFor(fences: readonly string[]): NotebookCellOutput[] {
  if (fences.length === 0) return [];
  const plain = fences.flatMap((fence) => resultIn(fence)?.reports.flatMap(reportLines) ?? fence).join('\n');
  return [
    new NotebookCellOutput([
      NotebookCellOutputItem.json(fences, RESULTS_MIME),
      NotebookCellOutputItem.text(plain),
    ]),
  ];
}

/** Shown above the cell's results until it next runs, and never saved. */
export function errorOutput(name: string, message: string): NotebookCellOutput {
  return new NotebookCellOutput([NotebookCellOutputItem.error({ name, message })]);
}

export function fencesIn(outputs: readonly NotebookCellOutput[] = []): string[] {
  return outputs.flatMap(({ items }) => items.filter(({ mime }) => mime === RESULTS_MIME).flatMap(decode));
}

function decode(item: NotebookCellOutputItem): readonly string[] {
  const fences: readonly string[] = decoded.get(item) ?? JSON.parse(new TextDecoder().decode(item.data));
  decoded.set(item, fences);
  return fences;
}
