import { LIMITS } from '../core/limits.ts';
import type { Edit, Position } from '../core/text.ts';
import type { Renaming } from '../protocol.ts';
import type { Range } from './documents/origin.ts';
import { GivenUp } from './drive.ts';
import { type CodeAction, codeActions } from './features/code-actions.ts';
import { type Completion, completion } from './features/completion.ts';
import { definition, type Location, locationOf } from './features/definition.ts';
import { folding } from './features/folding.ts';
import { format } from './features/format.ts';
import { type Hover, hover } from './features/hover.ts';
import { type InlayHint, inlayHints } from './features/inlay-hints.ts';
import { type References, references } from './features/references.ts';
import { type Renamed, rename, renaming } from './features/rename.ts';
import { semanticTokens, type Token } from './features/semantic-tokens.ts';
import { type NamedThing, outline, workspaceSymbols } from './features/symbols.ts';
import { type Pace, pacer } from './host.ts';
import { type View, viewOf } from './place.ts';
import type { Workspace } from './workspace/workspace.ts';

const EVERYWHERE: Range = { start: { line: 0, character: 0 }, end: { line: LIMITS.fileBytes, character: 0 } };

/** What an editor asks of one text, be it a file or a cell. A text that cannot be had gets no answer. */
export class Editing {
  constructor(private readonly workspace: Workspace) {}

  completion(uri: string, cursor: Position, trigger?: string): Promise<Completion[] | undefined> {
    return this.ask(uri, (view) => completion(view, cursor, trigger));
  }

  hover(uri: string, cursor: Position): Promise<Hover | undefined> {
    return this.ask(uri, (view) => hover(view, cursor, this.pace()));
  }

  inlayHints(uri: string, range = EVERYWHERE, cancelled?: () => boolean): Promise<InlayHint[] | undefined> {
    return this.ask(uri, (view) => inlayHints(view, range, this.pace(cancelled)));
  }

  codeActions(uri: string, range: Range): Promise<CodeAction[] | undefined> {
    return this.ask(uri, (view) => codeActions(view, range));
  }

  definition(uri: string, cursor: Position): Promise<Location[] | undefined> {
    return this.ask(uri, (view) => definition(view, cursor));
  }

  async references(uri: string, cursor: Position, withDefinitions = true): Promise<Location[] | undefined> {
    const found = await this.find(uri, cursor);
    return found?.all.filter(({ defines }) => withDefinitions || !defines).map(locationOf);
  }

  /** The words that a rename would replace, and the name as it is defined. */
  async renamable(uri: string, cursor: Position): Promise<{ range: Range; name: string } | undefined> {
    const found = await this.find(uri, cursor);
    return found && { range: found.asked.range, name: found.subject.name };
  }

  async rename(uri: string, cursor: Position, name: string): Promise<Renamed[] | undefined> {
    const found = await this.find(uri, cursor);
    return found && rename(found, name, this.pace());
  }

  async renaming(uri: string, cursor: Position, name: string): Promise<Renaming | undefined> {
    const found = await this.find(uri, cursor);
    return found && renaming(found, name);
  }

  outline(uri: string): Promise<NamedThing[] | undefined> {
    return this.ask(uri, outline);
  }

  async workspaceSymbols(query: string, cancelled?: () => boolean): Promise<NamedThing[]> {
    return workspaceSymbols(await this.workspace.readFolders(), query, this.pace(cancelled));
  }

  folding(uri: string): Promise<Range[] | undefined> {
    return this.ask(uri, folding);
  }

  semanticTokens(uri: string, range = EVERYWHERE, cancelled?: () => boolean): Promise<Token[] | undefined> {
    return this.ask(uri, (view) => semanticTokens(view, range, this.pace(cancelled)));
  }

  format(uri: string, range = EVERYWHERE): Promise<Edit[] | undefined> {
    return this.ask(uri, (view) => format(view, range));
  }

  /** Any list can be a table that another file rolls on, so this reads the campaign even for plain Markdown. */
  private find(uri: string, cursor: Position): Promise<References | undefined> {
    return this.ask(uri, async ({ part, scope }) => {
      const view = { part, scope: await this.workspace.scopeOf(scope.document) };
      return references(view, cursor, this.pace());
    });
  }

  private async ask<T>(uri: string, feature: (view: View) => T | Promise<T>): Promise<T | undefined> {
    const view = await viewOf(this.workspace, uri);
    return view && feature(view);
  }

  private pace(cancelled?: () => boolean): Pace {
    const pace = pacer(this.workspace.host);
    return () => (cancelled?.() ? Promise.reject(new GivenUp('The request was cancelled.')) : pace());
  }
}
