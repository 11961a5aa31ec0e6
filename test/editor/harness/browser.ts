import { type Browser, chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/editors.mjs';

/** A headless Chromium that can reach this machine only. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('Chromium was not found. Put it on PATH, or set ROLLBOOK_CHROMIUM to it.');
  return chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-quic'],
  });
}
