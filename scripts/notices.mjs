import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './tools.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** The license of every package that one of these bundled files came from. */
export function licenseNotices(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER) ?? []));
  const notices = [...folders].map((folder) => notice(join(root, folder))).sort();
  return `${['Rollbook includes code from these packages.', ...notices].join(RULE)}\n`;
}

function notice(folder) {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  return `${name} ${version} (${license})\n\n${licenseText(folder).trim()}`;
}

/** A package without a license file, such as seedrandom, has the text at the end of its README. */
function licenseText(folder) {
  const read = (pattern) => {
    const file = readdirSync(folder).find((name) => pattern.test(name));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  const text = read(/^licen[cs]e/i) ?? read(/^readme/i)?.match(/^Copyright\b.*/ms)?.[0];
  if (!text) throw new Error(`${folder} is bundled, but its license text was not found`);
  return text;
}
