// Runs inside the extension host.

import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

export interface HostRun {
  readonly files: readonly string[];
  readonly grep?: string;
  /** Where to write the outcomes. A host that dies exits with 0, so only this file shows that the suites ended. */
  readonly report: string;
}

export interface Outcome {
  readonly title: string;
  readonly skipped?: boolean;
  readonly failure?: string;
}

export async function run(): Promise<void> {
  const { files, grep, report }: HostRun = JSON.parse(process.env.ROLLBOOK_HOST_RUN ?? '');
  const mocha = new Mocha({ grep, timeout: 60_000, reporter: Mocha.reporters.Base });
  for (const file of files) mocha.addFile(file);

  const outcomes: Outcome[] = [];
  await new Promise((resolve) => {
    mocha
      .run(resolve)
      .on('pass', (test) => outcomes.push({ title: test.fullTitle() }))
      .on('pending', (test) => outcomes.push({ title: test.fullTitle(), skipped: true }))
      .on('fail', (test, error) =>
        outcomes.push({ title: test.fullTitle(), failure: error.stack ?? `${error}` }),
      );
  });
  writeFileSync(report, JSON.stringify(outcomes));
}
