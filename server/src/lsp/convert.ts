import {
  type ClientCapabilities,
  CodeActionKind,
  CompletionItemKind,
  type CompletionList,
  DiagnosticSeverity,
  type DocumentSymbol,
  InsertTextFormat,
  type CodeAction as LspCodeAction,
  type Diagnostic as LspDiagnostic,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SymbolInformation,
  SymbolKind,
  type TextEdit,
} from 'vscode-languageserver';
import type { Severity } from '../core/problem.ts';
import { MOST_NAMES } from '../core/script/editor/offer-names.ts';
import type { Edit } from '../core/text.ts';
import type { CodeAction } from '../service/features/code-actions.ts';
import type { Completion } from '../service/features/completion.ts';
import type { Diagnostic } from '../service/features/diagnostics.ts';
import { TOKEN_TYPES, type Token } from '../service/features/semantic-tokens.ts';
import type { NamedThing } from '../service/features/symbols.ts';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
};

const COMPLETION_KINDS: Record<Completion['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Keyword,
  verb: CompletionItemKind.Keyword,
  option: CompletionItemKind.Property,
  ability: CompletionItemKind.Property,
  skill: CompletionItemKind.Function,
  item: CompletionItemKind.Field,
  value: CompletionItemKind.Value,
  variable: CompletionItemKind.Variable,
  character: CompletionItemKind.Class,
  table: CompletionItemKind.Struct,
};

const SYMBOL_KINDS: Record<NamedThing['kind'], SymbolKind> = {
  character: SymbolKind.Class,
  section: SymbolKind.Field,
  table: SymbolKind.Struct,
  value: SymbolKind.Variable,
};

/** VS Code's own command. Other editors pass over it. */
const SUGGEST = { title: 'Suggest', command: 'editor.action.triggerSuggest' };

export function toDiagnostic({ range, severity, code, message }: Diagnostic): LspDiagnostic {
  return { range, severity: SEVERITIES[severity], code, source: 'rollbook', message };
}

export function toTextEdit({ start, end, text }: Edit): TextEdit {
  return { range: { start, end }, newText: text };
}

export function toCompletionList(
  completions: readonly Completion[],
  { textDocument }: ClientCapabilities,
): CompletionList {
  const { snippetSupport, labelDetailsSupport } = textDocument?.completion?.completionItem ?? {};
  const items = completions.map((each, rank) => {
    const { label, detail, documentation, range, edits } = each;
    const snippet = snippetSupport ? each.snippet : undefined;
    return {
      label,
      kind: COMPLETION_KINDS[each.kind],
      detail,
      labelDetails: labelDetailsSupport && detail ? { description: detail } : undefined,
      documentation:
        documentation && isWorded(each) ? { kind: 'markdown' as const, value: documentation } : documentation,
      sortText: String(rank).padStart(5, '0'),
      filterText: each.filter,
      textEdit: { range, newText: snippet ?? each.insert ?? label },
      insertTextFormat: snippet ? InsertTextFormat.Snippet : undefined,
      additionalTextEdits: edits.length > 0 ? edits.map(toTextEdit) : undefined,
      command: each.leadsOn && !snippet ? SUGGEST : undefined,
    };
  });
  return { isIncomplete: items.length >= MOST_NAMES, items };
}

/** The grammar's texts are Markdown. A sheet's are plain, as they may hold the GM's own words. */
function isWorded({ kind }: Completion): boolean {
  return kind === 'verb' || kind === 'option' || kind === 'character';
}

export function toCodeAction(action: CodeAction, asked: string): LspCodeAction {
  const { title, safe, diagnostic, uri = asked, creates } = action;
  const edits = action.edits.map(toTextEdit);
  return {
    title,
    kind: CodeActionKind.QuickFix,
    isPreferred: safe,
    diagnostics: [toDiagnostic(diagnostic)],
    edit: creates
      ? {
          documentChanges: [
            { kind: 'create', uri },
            { textDocument: { uri, version: null }, edits },
          ],
        }
      : { changes: { [uri]: edits } },
  };
}

export function toDocumentSymbol({
  name,
  detail,
  kind,
  range,
  nameRange,
  children,
}: NamedThing): DocumentSymbol {
  return {
    name,
    detail,
    kind: SYMBOL_KINDS[kind],
    range,
    selectionRange: nameRange,
    children: children().map(toDocumentSymbol),
  };
}

export function toSymbolInformation({ name, kind, part, nameRange }: NamedThing): SymbolInformation {
  return { name, kind: SYMBOL_KINDS[kind], location: { uri: part.source.uri, range: nameRange } };
}

/** With none, the editor is free to take another extension's. */
export function toSemanticTokens(tokens: readonly Token[] = []): SemanticTokens | undefined {
  if (tokens.length === 0) return undefined;
  const builder = new SemanticTokensBuilder();
  for (const {
    range: { start, end },
    type,
  } of tokens) {
    builder.push(start.line, start.character, end.character - start.character, TOKEN_TYPES.indexOf(type), 0);
  }
  return { data: builder.build().data };
}
