import { stageView } from '../core/play/view.ts';
import type { Settings } from '../core/settings.ts';
import type {
  AdventureText,
  Answer,
  CellOutcome,
  Params,
  QuickRoll,
  RunParams,
  StageView,
} from '../protocol.ts';
import type { Text } from './documents/part.ts';
import { type Audience, drive } from './drive.ts';
import { Editing } from './editing.ts';
import { newCharacter } from './features/create.ts';
import { diagnose, type TextDiagnostics } from './features/diagnostics.ts';
import { exportAdventure } from './features/export.ts';
import { statBlocks } from './features/export-sheets.ts';
import { type Lint, lint, safelyFixed } from './features/lint.ts';
import { renameRemoved } from './features/rename-removed.ts';
import { NO_FILE, quickRoll, type Rolled, type RollRequest, roll } from './features/roll.ts';
import { playNeedsNames, run } from './features/run.ts';
import { type Played, runUnrolled } from './features/run-unrolled.ts';
import { type SheetUpdates, updateSheets } from './features/update-sheets.ts';
import type { Host } from './host.ts';
import { viewOf } from './place.ts';
import type { DocumentScope } from './workspace/scope.ts';
import { normalize } from './workspace/uris.ts';
import { filesBelow } from './workspace/walk.ts';
import { Workspace } from './workspace/workspace.ts';

/** All that the language server and the command line can ask. Each feature is a file in features/. */
export class Service {
  readonly editing: Editing;
  private readonly workspace: Workspace;

  constructor(
    private readonly host: Host,
    folders: readonly string[] = [],
  ) {
    this.workspace = new Workspace(host, folders);
    this.editing = new Editing(this.workspace);
  }

  setFolders(folders: readonly string[]): void {
    this.workspace.setFolders(folders);
  }

  /** A text was opened or edited. */
  setText(text: Text): void {
    this.workspace.setText(text);
  }

  setNotebook(uri: string, cells: readonly Text[]): void {
    this.workspace.setNotebook(uri, cells);
  }

  closeText(uri: string): Promise<void> {
    return this.workspace.close('texts', uri);
  }

  closeNotebook(uri: string): Promise<void> {
    return this.workspace.close('notebooks', uri);
  }

  /** Each URI is a file or a folder that was created, changed or deleted. */
  filesChanged(uris: readonly string[]): Promise<void> {
    return this.workspace.filesChanged(uris);
  }

  /** Reads what has not been read of the workspace. Each new file becomes stale. */
  async readFolders(): Promise<void> {
    await this.workspace.readFolders();
  }

  filesBelow(folder: string): Promise<string[]> {
    return filesBelow(this.host, normalize(folder));
  }

  onStale(listener: () => void): void {
    this.workspace.onStale = listener;
  }

  /** Takes a file off the list of those whose diagnostics may have changed without an edit of their own. */
  nextStale(): string | undefined {
    const [uri] = this.workspace.stale;
    if (uri !== undefined) this.workspace.stale.delete(uri);
    return uri;
  }

  /** For each text that shows the file: itself, and the cells of its notebook. */
  async diagnostics(file: string): Promise<TextDiagnostics[]> {
    const uri = normalize(file);
    return (await this.workspace.check(uri, () => this.workspace.shown(uri), diagnose)).flat();
  }

  /** Undefined if there is no such file. */
  lint(uri: string): Promise<Lint | undefined> {
    return lint(this.workspace, normalize(uri));
  }

  /** The file's text with every safe fix made. From then on it counts in place of the text on disk. */
  safelyFixed(uri: string): Promise<string | undefined> {
    return safelyFixed(this.workspace, normalize(uri));
  }

  /** The settings and the unreadable files among those read so far. */
  background(): string[] {
    return this.workspace.background();
  }

  async settings(uri: string): Promise<Settings> {
    const { campaign } = await this.workspace.scopeOf(this.workspace.draft(uri, ''), false);
    return campaign.settings();
  }

  async run(params: RunParams, audience: Audience): Promise<CellOutcome[]> {
    return drive(run(await this.scopeForPlay(params), params), audience, this.host);
  }

  /** Rolls the cells that have no result. */
  async runUnrolled(adventure: AdventureText, seed: string | undefined, audience: Audience): Promise<Played> {
    return drive(runUnrolled(await this.scopeForPlay(adventure), seed), audience, this.host);
  }

  /** Rolls lines as one cell, and keeps nothing. */
  roll(request: RollRequest, audience: Audience): Promise<Rolled> {
    return roll(this.workspace, request, audience);
  }

  quickRoll(
    { line, ...where }: Partial<AdventureText> & { line: string },
    audience: Audience,
  ): Promise<QuickRoll> {
    return quickRoll(this.workspace, { ...where, lines: line }, audience);
  }

  async export(params: Params<'rollbook/export'>, audience: Audience): Promise<Answer<'rollbook/export'>> {
    return exportAdventure(await this.scopeOf(params), params, this.host, audience);
  }

  async statBlocks({ uri, edition }: Params<'rollbook/statBlocks'>): Promise<Answer<'rollbook/statBlocks'>> {
    return statBlocks(await viewOf(this.workspace, uri), edition);
  }

  async newCharacter({ uri = NO_FILE, ...order }: Params<'rollbook/newCharacter'>): Promise<string> {
    const document = this.workspace.buffers.showing(uri) ?? this.workspace.draft(uri, '');
    return newCharacter(await this.workspace.scopeOf(document), order);
  }

  async stage(adventure: AdventureText): Promise<StageView> {
    const scope = await this.scopeOf(adventure);
    return stageView(scope.document.results(), scope);
  }

  renameRemoved(params: Params<'rollbook/renameRemoved'>): Promise<Answer<'rollbook/renameRemoved'>> {
    return renameRemoved(this.workspace, params, params.change, params.cells);
  }

  async updateSheets(adventure: AdventureText): Promise<SheetUpdates> {
    const played = await this.scopeOf(adventure);
    const [shown = played.document] = this.workspace.buffers.of(played.document.uri);
    return updateSheets(played, played.scopeOf(shown));
  }

  private scopeOf({ uri, text }: AdventureText): Promise<DocumentScope> {
    return this.workspace.scopeOf(this.workspace.draft(uri, text));
  }

  /** An adventure of plain dice is played without reading its campaign. */
  private scopeForPlay({ uri, text }: AdventureText): Promise<DocumentScope> {
    const document = this.workspace.draft(uri, text);
    return this.workspace.scopeOf(document, playNeedsNames(document));
  }
}
