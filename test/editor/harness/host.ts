import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { createProfile, findChromium, findCodeServer } from '../../../scripts/editors.mjs';
import { scratchCopy } from '../../../scripts/scratch.mjs';
import { root } from '../../../scripts/tools.mjs';
import type { HostRun, Outcome } from './mocha.ts';

export interface HostOptions {
  /** The folder of the mocha suites, `*.test.ts`. */
  readonly suites: string;
  /** The editor opens a scratch copy of it. */
  readonly folder: string;
  readonly extension?: string;
  readonly grep?: string;
}

const SETTINGS = { 'files.autoSave': 'off', 'workbench.startupEditor': 'none' };

/** Runs the suites in code-server where that is installed, and otherwise in desktop VS Code, which is downloaded. */
export async function runHostSuites({
  suites,
  folder,
  extension = root,
  grep,
}: HostOptions): Promise<Outcome[]> {
  const scratch = scratchCopy(folder);
  // Under the project, so that the compiled files find its packages.
  const out = join(root, '.cache', basename(scratch.home));
  try {
    const sources = readdirSync(suites).filter((name) => name.endsWith('.test.ts'));
    const files = await Promise.all(sources.map((name) => compile(join(suites, name), out, 'cjs')));
    const run: HostRun = { files, grep, report: join(scratch.home, 'outcomes.json') };
    const inCodeServer = findCodeServer() && findChromium();
    await runTests({
      vscodeExecutablePath: inCodeServer && (await compile(harness('launcher.ts'), out, 'esm')),
      extensionDevelopmentPath: extension,
      extensionTestsPath: await compile(harness('mocha.ts'), out, 'cjs'),
      extensionTestsEnv: { ROLLBOOK_HOST_RUN: JSON.stringify(run) },
      launchArgs: [scratch.folder, ...createProfile(scratch.home, SETTINGS)],
    });
    if (!existsSync(run.report)) throw new Error('The extension host stopped before the suites ended');
    return JSON.parse(readFileSync(run.report, 'utf8'));
  } finally {
    scratch.remove();
    rmSync(out, { recursive: true, force: true });
  }
}

function harness(file: string): string {
  return join(root, 'test/editor/harness', file);
}

async function compile(source: string, out: string, format: 'cjs' | 'esm'): Promise<string> {
  const outfile = join(out, basename(source, '.ts') + (format === 'esm' ? '.mjs' : '.js'));
  await build({
    entryPoints: [source],
    outfile,
    format,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  return outfile;
}
