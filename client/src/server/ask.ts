import { CancellationTokenSource, window } from 'vscode';
import type { ServerRequests } from '../../../server/src/protocol.ts';

type Ask = ServerRequests['rollbook/ask'];

/** Asks for the dice that players roll themselves. */
export class Asker {
  private asking = new CancellationTokenSource();

  async ask({ prompt, sides }: Ask[0]): Promise<Ask[1]> {
    const isFace = (text: string): boolean => /^\s*\d+\s*$/.test(text) && +text >= 1 && +text <= sides;
    this.asking = new CancellationTokenSource();
    const answer = await window.showInputBox(
      {
        title: prompt,
        prompt: `What does the d${sides} show?`,
        placeHolder: `1 to ${sides}`,
        ignoreFocusOut: true,
        validateInput: (text) => (isFace(text) ? undefined : `Type the face that fell, from 1 to ${sides}.`),
      },
      this.asking.token,
    );
    return answer === undefined ? null : Number(answer);
  }

  giveUp(): void {
    this.asking.cancel();
  }
}
