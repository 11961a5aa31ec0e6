import type { Service } from '../service/service.ts';
import { pathOf } from './files.ts';
import { tellFindings } from './formats/text.ts';

/** A house rule that was not understood, or a sheet that was not read, must not change a roll unsaid. */
export async function showBackground(service: Service): Promise<void> {
  for (const uri of service.background()) {
    const { text = '', diagnostics = [] } = (await service.lint(uri)) ?? {};
    const warnings = diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'warning' as const }));
    tellFindings(pathOf(uri), text, warnings);
  }
}
