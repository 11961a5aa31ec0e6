import {
  Disposable,
  EventEmitter,
  MarkdownString,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
  window,
} from 'vscode';
import type { Result } from '../../../server/src/core/play/result.ts';
import type { Tone } from '../../../server/src/core/report/report.ts';
import { reportLines } from '../../../server/src/core/report/text.ts';
import { linesOf, outcomeOf, playedIn } from '../adventure/played.ts';
import { describeRemoval, keysIn, type Removal } from '../history/removal.ts';
import type { Services } from '../services.ts';

interface Entry extends TreeItem {
  readonly resultId?: string;
  readonly result?: Result;
  readonly removal?: Removal;
  readonly children?: Entry[];
}

const COLORS: Record<Tone, string> = { good: 'charts.green', bad: 'charts.yellow', grave: 'charts.red' };
const MOST_TOOLTIP_LINES = 30;

/** The results in the order of play, each leading to its cell; and under them, what can be restored. */
export function registerJournal({ adventures, removals }: Services): Disposable {
  const changed = new EventEmitter<undefined>();
  let entries: Entry[] = [];
  let shown = '';
  const view = window.createTreeView<Entry>('rollbook.journal', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (entry) => entry,
      getChildren: (entry) => (entry ? entry.children : entries),
      getParent: () => undefined,
      resolveTreeItem: (item, { result }) => ({ ...item, tooltip: result && tooltipOf(result) }),
    },
  });

  async function refresh(): Promise<void> {
    if (!view.visible) return;
    const adventure = adventures.current;
    const cells = adventure?.cells() ?? [];
    const played = playedIn(cells).map(resultEntry);
    const removed = adventure ? await removals.missing(adventure.uri, keysIn(cells)) : [];
    const fresh = JSON.stringify([
      played.map(({ id, label, description }) => [id, label, description]),
      removed,
    ]);
    if (fresh === shown) return;
    const [latest] = played.slice(-1).filter(({ id }) => !entries.some((entry) => entry.id === id));
    [shown, entries] = [fresh, [...played, ...removedEntries(removed)]];
    changed.fire(undefined);
    // It fails only if the journal has changed again, and then the next refresh scrolls.
    if (latest && view.visible) view.reveal(latest, { select: false }).then(undefined, () => undefined);
  }

  return Disposable.from(
    view,
    adventures.onDidChange(refresh),
    removals.onDidChange(refresh),
    view.onDidChangeVisibility(refresh),
  );
}

function resultEntry(result: Result): Entry {
  const { id, place, act, reports } = result;
  const [outcome, lines] = [outcomeOf(result), linesOf(result)];
  const tone = reports.findLast((report) => report.tone)?.tone;
  return {
    id,
    resultId: id,
    result,
    label: `${place}. ${outcome}`,
    description: outcome.startsWith(lines) ? undefined : lines,
    iconPath: new ThemeIcon(act ? 'circle-filled' : 'circle-outline', tone && new ThemeColor(COLORS[tone])),
    contextValue: 'result',
    command: { command: 'rollbook.reveal', title: 'Go to Cell', arguments: [id] },
  };
}

function tooltipOf({ reports }: Result): MarkdownString {
  const lines = reports.flatMap(reportLines).slice(0, MOST_TOOLTIP_LINES).join('\n');
  // An indented block, as no text can close one.
  return new MarkdownString(lines.replace(/^/gm, '    '));
}

function removedEntries(removals: readonly Removal[]): Entry[] {
  if (removals.length === 0) return [];
  const children = removals
    .toReversed()
    .map((removal) => ({ removal, label: describeRemoval(removal), contextValue: 'removal' }));
  return [
    {
      id: '(removed)',
      label: 'Taken back',
      collapsibleState: TreeItemCollapsibleState.Collapsed,
      children,
    },
  ];
}
