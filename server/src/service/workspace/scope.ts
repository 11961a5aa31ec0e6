import type { RandomTable } from '../../core/adventure/random-table.ts';
import type { Character } from '../../core/character.ts';
import { LIMITS } from '../../core/limits.ts';
import { areSame } from '../../core/lists.ts';
import { fold } from '../../core/names.ts';
import type { Lookup, Scope } from '../../core/play/scope.ts';
import type { Settings } from '../../core/settings.ts';
import type { Family } from '../../core/sheet/lineage.ts';
import { type Review, reviewSheet } from '../../core/sheet/review.ts';
import type { Sheet } from '../../core/sheet/sheet.ts';
import type { Document, TableDefinition } from '../documents/document.ts';
import type { SheetSnippet } from '../documents/part.ts';
import type { SheetBlock, Verdict } from '../documents/sheet-block.ts';
import { type Campaign, type Defined, playersOf } from './campaign.ts';
import { pathFrom } from './uris.ts';

/** Every room of an adventure may have a heading "Treasure". */
const MOST_NAMED = 5;

/** A sheet's last review, with all that it depended on. */
const reviews = new WeakMap<Sheet, { review: Review; settings: Settings; ancestors: readonly Sheet[] }>();

/** What one file can name: its own characters and tables first, then its campaign's. */
export class DocumentScope implements Scope {
  readonly family: Family = {
    find: (name, asking) => {
      const lookup = this.only(this.findCharacter(name, asking));
      if (!lookup || 'clash' in lookup) return lookup;
      const { document, definition } = lookup.found;
      return { found: { sheet: definition.block.sheet, family: this.scopeOf(document).family } };
    },
    names: () => this.characterNames(),
  };

  constructor(
    readonly document: Document,
    readonly campaign: Campaign,
  ) {}

  /** More than one is a clash. An adventure's Orc may be `Like: Orc`, the campaign's, so a sheet never finds itself. */
  findCharacter(name: string, asking?: Sheet): Defined<SheetSnippet>[] {
    const key = fold(name);
    const own = this.document.characters().get(key);
    this.campaign.noteCharacter(key);
    if (own && own.block.sheet !== asking) return [{ document: this.document, definition: own }];
    const others = this.campaign
      .findCharacter(key)
      .filter(({ document }) => document.uri !== this.document.uri);
    return own && others.length === 0 ? [{ document: this.document, definition: own }] : others;
  }

  findTable(name: string): Defined<TableDefinition>[] {
    const own = this.document.tables().get(fold(name));
    const found = own ? [{ document: this.document, definition: own }] : this.campaign.findTable(fold(name));
    return found.flatMap(({ document, definition: all }) =>
      all.map((definition) => ({ document, definition })),
    );
  }

  /** The scope of another file of the campaign. */
  scopeOf(document: Document): DocumentScope {
    return document === this.document ? this : new DocumentScope(document, this.campaign);
  }

  /** Of a sheet in this file. It is the same object until the sheet, its ancestors or the settings change. */
  review(sheet: Sheet): Review {
    const settings = this.campaign.settings();
    const ancestors = this.ancestors(sheet);
    const last = reviews.get(sheet);
    if (last?.settings === settings && ancestors && areSame(ancestors, last.ancestors)) return last.review;
    const review = reviewSheet(sheet, settings, this.family);
    if (ancestors) reviews.set(sheet, { review, settings, ancestors });
    return review;
  }

  verdict(block: SheetBlock): Verdict {
    return block.verdict(this.campaign.settings()) ?? this.review(block.sheet);
  }

  character(name: string): Lookup<Character> {
    const lookup = this.only(this.findCharacter(name));
    if (!lookup || 'clash' in lookup) return lookup;
    const { character } = this.scopeOf(lookup.found.document).review(lookup.found.definition.block.sheet);
    return character && { found: character };
  }

  table(name: string): Lookup<RandomTable> {
    const found = this.findTable(name);
    if (found.length < 2) return found[0] && { found: found[0].definition.table() };
    const inOneFile = found.every(({ document }) => document === found[0]?.document);
    return {
      clash: found
        .slice(0, MOST_NAMED)
        .map((each) => this.pathOf(each.document) + (inOneFile ? whereIn(each) : '')),
    };
  }

  characterNames(): string[] {
    const own = [...this.document.characters().values()].map(({ block }) => block.heading.name?.text ?? '');
    return ownFirst(own, this.document.characters(), this.campaign.characterNames());
  }

  tableNames(): string[] {
    const own = [...this.document.tables().values()].map(([first]) => first?.name ?? '');
    return ownFirst(own, this.document.tables(), this.campaign.tableNames());
  }

  players(): string[] {
    const all = ownFirst(playersOf(this.document), this.document.characters(), this.campaign.players());
    return [...new Map(all.map((name) => [fold(name), name])).values()];
  }

  /** The sheets that a sheet is `Like:`, nearest first. Undefined where the line is broken or goes round. */
  private ancestors(sheet: Sheet): Sheet[] | undefined {
    const ancestors: Sheet[] = [];
    for (let next = { sheet, family: this.family }; next.sheet.like; ancestors.push(next.sheet)) {
      const lookup = next.family.find(next.sheet.like.text, next.sheet);
      if (!lookup || 'clash' in lookup || ancestors.length > LIMITS.nesting) return undefined;
      next = lookup.found;
    }
    return ancestors;
  }

  private only<T>(found: readonly Defined<T>[]): Lookup<Defined<T>> {
    if (found.length > 1) return { clash: found.map(({ document }) => this.pathOf(document)) };
    return found[0] && { found: found[0] };
  }

  private pathOf(document: Document): string {
    return pathFrom(this.campaign.root, document.uri);
  }
}

function whereIn({ document, definition }: Defined<TableDefinition>): string {
  const isNotebook = document.parts.length > 1;
  return isNotebook
    ? ` (cell ${document.parts.indexOf(definition.titlePart) + 1})`
    : `:${definition.title.span.line + 1}`;
}

function ownFirst(
  own: string[],
  shadowing: ReadonlyMap<string, unknown>,
  shared: readonly string[],
): string[] {
  return own.concat(shadowing.size === 0 ? shared : shared.filter((name) => !shadowing.has(fold(name))));
}
