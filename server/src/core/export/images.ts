import type { Picture } from './edition.ts';

/** A file's first bytes say what it is. Its name does not. */
const SIGNATURES = [
  ['image/png', /^\x89PNG\r\n.\n/s],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
] as const;

const XML_COMMENT = /<!--.*?(?:-->|$)/gs;
const SVG_START =
  /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE\s+svg[^>[]*(?:\[[^\]]*\]\s*)?>\s*)?<svg[\s>]/i;
const SCRIPT = /<(?:\w+:)?script|\son[a-z]+\s*=|javascript:/i;
const CHUNK = 8192;

export function pictureOf(bytes: Uint8Array): Picture {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return pictureFrom(binary);
}

/** Of a `data:` URL, which may claim to be anything. */
export function embeddedPicture(address: string): Picture {
  const base64 = /^data:[^,]*;base64,([A-Za-z\d+/]*)=*$/i.exec(address)?.[1] ?? '';
  return pictureFrom(base64.length % 4 === 1 ? '' : atob(base64));
}

/** `binary` has a character for each byte. */
function pictureFrom(binary: string): Picture {
  const type = SIGNATURES.find(([, signature]) => signature.test(binary))?.[0];
  if (type) return { url: `data:${type};base64,${btoa(binary)}` };
  const drawing = binary.replace(XML_COMMENT, '');
  if (!SVG_START.test(drawing)) return { refused: 'it is not a PNG, JPEG, GIF, WebP, AVIF or SVG image' };
  if (SCRIPT.test(drawing)) return { refused: 'it holds a script' };
  return { url: `data:image/svg+xml;base64,${btoa(drawing)}` };
}
