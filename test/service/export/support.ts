import type { Edition, Requests } from '../../../server/src/protocol.ts';
import { type Files, NOBODY, TestCampaign, uriOf } from '../campaign.ts';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
  'base64',
);

interface Order {
  readonly files?: Files;
  readonly handouts?: readonly string[];
  readonly path?: string;
}

export function exported(
  edition: Edition,
  text: string,
  { files = {}, handouts = [], path = 'a.adventure.md' }: Order = {},
): Promise<Requests['rollbook/export'][1]> {
  return new TestCampaign(files).service.export({ uri: uriOf(path), text, edition, handouts }, NOBODY);
}

/** What a reader sees. */
export function wordsOn(page: string): string {
  return page
    .slice(page.indexOf('<main'))
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)))
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replace(/\s+/g, ' ');
}
