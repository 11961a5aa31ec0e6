// Runs the usual commands on the examples, and saves the bytecode that they needed.

import { resolve } from 'node:path';
import { Precompiled } from '../server/src/cli/precompiled.ts';

const program = new Precompiled(resolve('dist'));
// The server comes last, as it ends the process when it finds its input empty.
const calls = [['lint', 'examples'], ['roll', '4d6kh3+1', 'odds 2d6 >= 7'], ['lsp']];

async function rehearse(): Promise<void> {
  const { main } = program.load();
  for (const call of calls) await main(call);
}

process.on('exit', () => {
  program.save();
  process.exitCode = 0;
});

void rehearse();
