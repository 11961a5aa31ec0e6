import { areSame } from '../../core/lists.ts';
import { checkLine, rehearsalOf, setsUp } from '../../core/play/check.ts';
import { type Replay, replay } from '../../core/play/replay.ts';
import type { Result } from '../../core/play/result.ts';
import type { Scene } from '../../core/play/scene.ts';
import type { Problem } from '../../core/problem.ts';
import type { Script } from '../../core/script/parse.ts';
import type { DocumentScope } from './scope.ts';
import { WatchedScope } from './watched.ts';

/** What an adventure's lines and results come to. A keystroke seldom changes that, so it outlasts the versions of its file. */
export class Play {
  private static readonly kept = new WeakMap<object, Play>();
  private readonly checked = new WeakMap<Script, readonly Problem[]>();
  private readonly rehearsal: Scene;
  readonly replay: Replay;

  private constructor(
    private readonly scope: WatchedScope,
    private readonly settingUp: readonly Script[],
    private readonly results: readonly Result[],
  ) {
    this.rehearsal = rehearsalOf(settingUp, scope, results);
    this.replay = replay(results, scope);
  }

  static of(scope: DocumentScope): Play {
    const { document } = scope;
    const settingUp = document.scripts().filter(setsUp);
    const results = document.results();
    const last = Play.kept.get(document.lineage);
    const holds =
      last &&
      areSame(last.settingUp, settingUp) &&
      areSame(last.results, results) &&
      last.scope.movesTo(scope);
    const play = holds ? last : new Play(new WatchedScope(scope), settingUp, results);
    Play.kept.set(document.lineage, play);
    return play;
  }

  problemsOf(script: Script): readonly Problem[] {
    const problems = this.checked.get(script) ?? [
      ...script.problems,
      ...script.lines.flatMap((line) => checkLine(line, this.rehearsal)),
    ];
    this.checked.set(script, problems);
    return problems;
  }
}
