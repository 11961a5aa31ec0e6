import { join } from 'node:path';
import { readJson, root } from './tools.mjs';

const { publisher, name, version } = readJson('package.json');

export const extensionId = `${publisher}.${name}`;

export const vsixPath = join(root, `${name}-${version}.vsix`);
