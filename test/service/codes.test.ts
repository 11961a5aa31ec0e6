import { expect, test } from 'vitest';
import { CODES, type CodeEntry, type Example } from '../../server/src/core/codes.ts';
import { type Files, TestCampaign } from './campaign.ts';

const entries = Object.entries(CODES);

function stored({ wrong, stored: how }: Example): Files[string] {
  if (how === 'as UTF-16') return Buffer.from(`\uFEFF${wrong}`, 'utf16le');
  return how ? new Error('permission denied') : wrong;
}

test.each(entries)('the example of %s gets it, and its fix does not', async (code, { example, severity }) => {
  const { file, right } = example;
  const wrong = await new TestCampaign({ [file]: stored(example) }).diagnostics(file);
  expect(wrong).toContainEqual(expect.objectContaining({ code, severity }));
  const left = await new TestCampaign({ [file]: right }).codes(file);
  expect(left.filter((each) => each === code || each !== 'unspent')).toEqual([]);
});

const INTRODUCTION = `# Diagnostics

Every finding has one of these codes, in the editor and in \`rollbook lint\`. On a sheet, \`// allow CODE\` on a line records the GM's consent for that line, and on the name line for the whole character.

<!-- Made from server/src/core/codes.ts by: npx vitest run test/service/codes --update -->
`;

function shown(file: string, text: string): string {
  const language = file.endsWith('.md') ? 'markdown' : file.split('.').at(-1);
  const marker = text.includes('```') ? '````' : '```';
  return `${marker}${language}\n${text}\n${marker}`;
}

async function section(code: string, { severity, summary, remedy, example }: CodeEntry): Promise<string> {
  const { file, wrong, right, stored: how } = example;
  const found = await new TestCampaign({ [file]: stored(example) }).diagnostics(file);
  const message = found.find((diagnostic) => diagnostic.code === code)?.message;
  const head = `## \`${code}\`\n\nSeverity: ${severity}. ${summary}\n\nIn \`${file}\`${how ? `, stored ${how}` : ''}:`;
  return `${[head, shown(file, wrong), `> ${message}`, remedy, ...(how ? [] : [shown(file, right)])].join('\n\n')}\n`;
}

test("the manual's page is current", async () => {
  const sections = await Promise.all(entries.map(([code, entry]) => section(code, entry)));
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot('../../docs/diagnostics.md');
});
