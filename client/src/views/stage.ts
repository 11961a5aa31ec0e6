import {
  commands,
  DataTransferItem,
  Disposable,
  EventEmitter,
  ThemeColor,
  ThemeIcon,
  type TreeDragAndDropController,
  type TreeItem,
  TreeItemCollapsibleState,
  window,
} from 'vscode';
import { stemOf } from '../../../server/src/core/adventure/file-name.ts';
import type { CharacterView, StageView } from '../../../server/src/core/play/stage-view.ts';
import { messageOf } from '../../../server/src/core/problem.ts';
import { figure } from '../../../server/src/core/report/numbers.ts';
import { snapshotOf } from '../adventure/adventure.ts';
import { attack } from '../commands/attack.ts';
import { fileName } from '../documents.ts';
import { attempt } from '../notices.ts';
import type { Services } from '../services.ts';
import { canAttack, describeCharacter, describeHealth } from './character.ts';
import { updateRows } from './rows.ts';

/** A character's row has their name, and a child for each penalty and condition. */
type Row = TreeItem & { readonly name?: string; readonly children?: Row[] };

const DRAGGED = 'application/vnd.code.tree.rollbook.stage';

const COLORS: Record<CharacterView['state'], string> = {
  unhurt: 'icon.foreground',
  wounded: 'charts.yellow',
  out: 'charts.red',
  dead: 'disabledForeground',
};

/** The side bar's view of who is on stage, in the order of the fight. */
export function registerStage(services: Services): Disposable {
  const { server, adventures } = services;
  const changed = new EventEmitter<Row[] | undefined>();
  let rows: Row[] = [];
  let asked = 0;
  const view = window.createTreeView<Row>('rollbook.stage', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? row.children : rows),
      getParent: () => undefined,
    },
    dragAndDropController: attackByDragging(services),
  });

  async function refresh(): Promise<void> {
    if (!view.visible) return;
    const turn = ++asked;
    const adventure = adventures.current;
    const answer =
      adventure && (await server.request('rollbook/stage', snapshotOf(adventure)).catch(messageOf));
    if (turn !== asked) return;
    const stage = typeof answer === 'string' ? undefined : answer;
    view.description = adventure && stemOf(fileName(adventure.uri));
    view.message = typeof answer === 'string' ? answer : stage && headline(stage);
    void commands.executeCommand('setContext', 'rollbook.inFight', stage?.phase !== undefined);
    show(stage ? rowsOf(stage) : []);
  }

  function show(fresh: Row[]): void {
    const bare = new Set(rows.filter(({ children }) => !children?.length).map(({ id }) => id));
    const updated = updateRows(rows, fresh);
    if (!updated) rows = fresh;
    // A redraw under the mouse would swallow a click.
    if (updated?.length !== 0) changed.fire(updated);
    // A click may have closed a row while it had nothing to hide. Opening fails only if it has gone.
    for (const row of rows.filter(({ id, children }) => view.visible && children?.length && bare.has(id)))
      view.reveal(row, { select: false, expand: true }).then(undefined, () => undefined);
  }

  return Disposable.from(view, adventures.onDidChange(refresh), view.onDidChangeVisibility(refresh));
}

function headline({ phase, characters }: StageView): string | undefined {
  if (phase === undefined) return undefined;
  const acting = characters.find(({ hasTurn }) => hasTurn);
  return acting ? `Phase ${phase}: ${acting.name} to act` : `Phase ${phase}`;
}

/** The actions are rows too, as the buttons in a view's title show only under the mouse. */
function rowsOf({ phase, characters, values }: StageView): Row[] {
  const state = [...characters.map(characterRow), ...values.map(valueRow)];
  if (state.length === 0) return [];
  const enter = actionRow('enter', 'Bring on stage…', 'person-add');
  if (phase === undefined)
    return [actionRow('initiative', 'Roll initiative', 'list-ordered'), ...state, enter];
  const next = actionRow('nextTurn', 'Move the turn on', 'debug-step-over');
  return [next, ...state, enter, actionRow('endFight', 'End the fight', 'stop-circle')];
}

function actionRow(name: string, label: string, icon: string): Row {
  return {
    id: name,
    label,
    command: { command: `rollbook.${name}`, title: label },
    iconPath: new ThemeIcon(icon, new ThemeColor('textLink.foreground')),
  };
}

function characterRow(character: CharacterView): Row {
  const { name, hasTurn, state, notes } = character;
  const summary = `${name}${hasTurn ? ', to act' : ''}: ${describeCharacter(character)}`;
  return {
    name,
    id: `character ${name}`,
    label: name,
    description: `${hasTurn ? 'to act · ' : ''}${describeHealth(character)}`,
    tooltip: canAttack(character) ? `${summary}\nDrag onto another character to attack.` : summary,
    accessibilityInformation: { label: summary },
    iconPath: new ThemeIcon(iconOf(character), new ThemeColor(hasTurn ? 'charts.blue' : COLORS[state])),
    contextValue: canAttack(character) ? 'fighter' : 'fallen',
    // Even with no notes: a row that gained its arrow later would stand out of line.
    collapsibleState: TreeItemCollapsibleState.Expanded,
    children: notes.map((note) => ({
      label: '',
      description: note,
      tooltip: note,
      accessibilityInformation: { label: note },
    })),
  };
}

function iconOf({ hasTurn, state, inParty }: CharacterView): string {
  if (hasTurn) return 'debug-start';
  if (state === 'dead') return 'close';
  if (state === 'out') return 'circle-slash';
  return inParty ? 'person' : 'shield';
}

function valueRow({ name, value }: StageView['values'][number]): Row {
  return {
    id: `value ${name}`,
    label: name,
    description: `= ${figure(value)}`,
    iconPath: new ThemeIcon('symbol-number'),
  };
}

function attackByDragging({ server, adventures }: Services): TreeDragAndDropController<Row> {
  return {
    dragMimeTypes: [DRAGGED],
    dropMimeTypes: [DRAGGED],
    handleDrag: (rows, transfer) => transfer.set(DRAGGED, new DataTransferItem(rows)),
    handleDrop(row, transfer) {
      const dragged: readonly Row[] | undefined = transfer.get(DRAGGED)?.value;
      const [attacker, target] = [dragged?.[0]?.name, row?.name];
      if (attacker && target && attacker !== target)
        void attempt(() => attack(server, adventures.require(), { attacker, target }));
    },
  };
}
