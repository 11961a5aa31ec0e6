import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/**
 * The bundled command line, with the bytecode that the build saved for it. Compiling the bundle takes
 * longer than most commands do. Bytecode is only safe on the Node.js that made it, so its file is named for that.
 */
export class Precompiled {
  private readonly script: Script;
  private readonly bundle: string;
  private readonly bytecode: string;

  constructor(dist: string) {
    this.bundle = join(dist, 'cli/main.js');
    this.bytecode = join(dist, `cli/${process.version}-${process.platform}-${process.arch}.bytecode`);
    const cachedData = existsSync(this.bytecode) ? readFileSync(this.bytecode) : undefined;
    this.script = new Script(readFileSync(this.bundle, 'utf8'), { filename: this.bundle, cachedData });
  }

  load(): typeof import('./main.ts') {
    return this.script.runInThisContext()(require, this.bundle, {});
  }

  /** Saves all that has been compiled so far, which is all that has run. */
  save(): void {
    writeFileSync(this.bytecode, this.script.createCachedData());
  }
}
