import { CancellationError, window } from 'vscode';
import { messageOf } from '../../server/src/core/problem.ts';

/** VS Code turns `[text](command:…)` in a notification into a link, and these hold text from users' files. */
export function unlinked(text: string): string {
  return text.replaceAll('](', ']\u200B(');
}

/** Resolves to the button that was chosen. As it may never resolve, work must not wait for it. */
export function inform(message: string, ...buttons: string[]): Thenable<string | undefined> {
  return window.showInformationMessage(unlinked(message), ...buttons);
}

export function warn(message: string, ...buttons: string[]): Thenable<string | undefined> {
  return window.showWarningMessage(unlinked(message), ...buttons);
}

/** Does something that the GM asked for, and tells them why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof CancellationError)) void window.showErrorMessage(unlinked(messageOf(error)));
  }
}

/** A question that is dismissed ends the command, with no message. */
export async function required<T>(question: Thenable<T | undefined>): Promise<T> {
  const answer = await question;
  if (answer === undefined) throw new CancellationError();
  return answer;
}
