import { type Progress, ProgressLocation, window } from 'vscode';
import { unlinked } from '../notices.ts';

const QUIET_MILLISECONDS = 600;

/** A notification with a Cancel button, which appears only once a run has proved slow. */
export class RunProgress {
  private readonly startedAt = Date.now();
  private bar?: Progress<{ message?: string; increment: number }>;
  private close?: () => void;
  private shown = 0;

  constructor(private readonly cancel: () => void) {}

  report({ message = '', percentage = this.shown }: { message?: string; percentage?: number }): void {
    if (Date.now() - this.startedAt < QUIET_MILLISECONDS) return;
    if (!this.bar) this.open();
    this.bar?.report({ message: unlinked(message), increment: Math.max(0, percentage - this.shown) });
    this.shown = Math.max(this.shown, percentage);
  }

  dispose(): void {
    this.close?.();
  }

  private open(): void {
    const options = { location: ProgressLocation.Notification, title: 'Rollbook', cancellable: true };
    void window.withProgress(options, (bar, token) => {
      this.bar = bar;
      token.onCancellationRequested(this.cancel);
      return new Promise<void>((resolve) => {
        this.close = resolve;
      });
    });
  }
}
