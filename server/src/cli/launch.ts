#!/usr/bin/env node
import { Precompiled } from './precompiled.ts';

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((done) => stream.write('', done));
}

async function launch(): Promise<void> {
  await new Precompiled(__dirname).load().main(process.argv.slice(2));
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  // Left to itself, Node.js would go on optimizing code and collecting garbage that nobody needs.
  process.exit();
}

void launch();
