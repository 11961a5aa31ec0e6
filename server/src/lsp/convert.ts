import { DiagnosticSeverity, type Diagnostic as LspDiagnostic, type TextEdit } from 'vscode-languageserver';
import type { Severity } from '../core/problem.ts';
import type { Edit } from '../core/text.ts';
import type { Diagnostic } from '../service/features/diagnostics.ts';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
};

export function toDiagnostic({ range, severity, code, message }: Diagnostic): LspDiagnostic {
  return { range, severity: SEVERITIES[severity], code, source: 'rollbook', message };
}

export function toTextEdit({ start, end, text }: Edit): TextEdit {
  return { range: { start, end }, newText: text };
}
