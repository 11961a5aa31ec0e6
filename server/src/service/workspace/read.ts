import { LIMITS } from '../../core/limits.ts';
import { type Code, messageOf, type Problem } from '../../core/problem.ts';
import { NOWHERE } from '../../core/text.ts';
import type { Host } from '../host.ts';

/** A file's text, with its byte-order mark if it has one; or, with no text, why it has none. */
export interface Content {
  readonly text: string;
  readonly fault?: Problem;
}

export const MEGABYTES = LIMITS.fileBytes / 1e6;

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const TOO_LARGE = faulty(
  'limit',
  `This file is larger than ${MEGABYTES} MB, so it is not read. Split it in two.`,
);
const NOT_UTF8 = faulty(
  'encoding',
  'This file is not UTF-8, so it is not read. Save it with the encoding UTF-8.',
);
const NOT_TEXT = faulty(
  'encoding',
  'This file holds NUL bytes, so it is damaged or is not UTF-8, and is not read. Save it as UTF-8 text.',
);

export async function readContent(host: Host, uri: string): Promise<Content | undefined> {
  try {
    const bytes = await host.readFile(uri, LIMITS.fileBytes);
    return bytes && (bytes.length > LIMITS.fileBytes ? TOO_LARGE : decode(bytes));
  } catch (error) {
    return faulty('unreadable-file', `This file cannot be read: ${messageOf(error)}`);
  }
}

function decode(bytes: Uint8Array): Content {
  try {
    const text = UTF8.decode(bytes);
    // UTF-16 without a mark is valid UTF-8, with a zero for every other byte.
    return bytes.includes(0) ? NOT_TEXT : { text };
  } catch {
    return NOT_UTF8;
  }
}

/** What an editor holds is already text, but no less subject to the limit. */
export function contentOf(text: string): Content {
  return isTooLarge(text) ? TOO_LARGE : { text };
}

function isTooLarge(text: string): boolean {
  return text.length * 3 > LIMITS.fileBytes && byteLength(text) > LIMITS.fileBytes;
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

function faulty(code: Code, message: string): Content {
  return { text: '', fault: { code, severity: 'error', message, span: NOWHERE } };
}
