import type { Purpose } from '../dice/dice.ts';
import { fold, nearest } from '../names.ts';
import { type Problem, Refusal } from '../problem.ts';
import { counted, figure, listed } from '../report/numbers.ts';
import { allSaid, type Line, type Name, said } from '../script/syntax.ts';
import type { Span } from '../text.ts';
import type { Actor } from './actor.ts';
import { ASK, ROLLED, ROLLED_FOR } from './options.ts';
import { asWarning, impossible, unknownName } from './refusals.ts';
import type { Scene } from './scene.ts';

/** Thrown where a player's die is needed. The cell is run again from its start, with one more answer. */
export class Question {
  constructor(
    readonly prompt: string,
    readonly sides: number,
  ) {}
}

/** The die that is about to fall. */
export interface Throw {
  readonly sides: number;
  /** What its first side shows, if not 1. */
  readonly lowest?: number;
  readonly purpose?: Purpose;
  readonly roller?: Actor;
}

const SYNONYMS = new Map([
  ['to hit', 'hit'],
  ['attack', 'hit'],
  ['defence', 'defense'],
  ['parry', 'defense'],
  ['dodge', 'defense'],
  ['armour', 'armor'],
  ['knockout', 'knock-out'],
]);

interface Queue {
  /** The next is the last. */
  readonly faces: number[];
  readonly span?: Span;
  readonly roller?: Name;
}

/** The faces that people rolled themselves: from `rolled`, from `--dice`, and in answer to `ask`. */
export class GivenDice {
  private readonly forCell: Queue;
  private readonly answers: Queue;
  private forLine: Queue[] = [];
  private asking = false;
  /** The line names nobody, so `ask` must mean all of its dice. */
  private impersonal = false;
  private hasPlayer = false;
  /** By folded name: who and what the line has had dice for, or could have had. */
  private readonly purposes = new Map<string, string>();
  private readonly rollers = new Map<string, string>();

  constructor(faces: readonly number[], answers: readonly number[]) {
    this.forCell = { faces: faces.toReversed() };
    this.answers = { faces: answers.toReversed() };
  }

  beginLine(line: Line): void {
    const given = [...allSaid(line, ROLLED_FOR), ...allSaid(line, ROLLED)];
    this.forLine = given.map((rolled) => ({ ...rolled, faces: rolled.faces.toReversed() }));
    this.asking = said(line, ASK) !== undefined;
    this.impersonal = !line.main.slots.who && !line.main.slots.actor;
    this.hasPlayer = false;
    this.purposes.clear();
    this.rollers.clear();
  }

  expect(purposes: readonly Purpose[], rollers: readonly Actor[]): void {
    for (const purpose of purposes) this.purposes.set(purpose, purpose);
    for (const { name, character } of rollers) {
      this.rollers.set(fold(name), name);
      this.hasPlayer ||= character.player !== undefined;
    }
  }

  /** The side that was given for this die, from 1, if one was. */
  take(die: Throw): number | undefined {
    const queue =
      this.forLine.find((each) => each.faces.length > 0 && serves(each, die)) ?? this.fallback(die);
    const face = queue.faces.pop();
    if (face === undefined) return undefined;
    const { sides } = die;
    const lowest = (queue !== this.answers && die.lowest) || 1;
    if (Number.isInteger(face) && face >= lowest && face < lowest + sides) return face - lowest + 1;
    const shows = `${figure(lowest)} to ${figure(lowest + sides - 1)}`;
    const advice = face > sides ? ' Give each die by itself, and no total.' : '';
    throw impossible(`${figure(face)} cannot be rolled: the die shows ${shows}.${advice}`, queue.span);
  }

  /**
   * A face that was left over is a mistake, unless it was for a step of an attack: players roll
   * their damage along with a miss. Those come back as notes.
   */
  endLine(): string[] {
    const unasked = this.asking && !this.impersonal && !this.hasPlayer;
    const spare = this.forLine.flatMap(({ faces, span, roller }) => {
      if (faces.length === 0) return [];
      if (roller && this.purposes.has(keyOf(roller))) return [`${leftOver(faces)} for ${roller.text}`];
      if (!roller || this.rollers.has(fold(roller.text))) throw impossible(tooMany(faces), span);
      const known = [...this.purposes.values(), ...this.rollers.values()];
      const advice = known.length > 0 ? `Write ${listed(known, 'or')}.` : 'Leave out `for`.';
      throw unknownName(roller, `No die of this line is for ${roller.text}.`, known, advice);
    });
    return unasked ? [...spare, 'ask, as nobody on this line has a player'] : spare;
  }

  endCell(): void {
    if (this.forCell.faces.length > 0) throw new Refusal('impossible', tooMany(this.forCell.faces));
  }

  private fallback({ sides, purpose, roller }: Throw): Queue {
    const isPlayers = this.asking && (roller ? roller.character.player !== undefined : this.impersonal);
    if (!isPlayers || this.forCell.faces.length > 0) return this.forCell;
    if (this.answers.faces.length > 0) return this.answers;
    const die = `d${sides}${purpose ? ` for ${purpose}` : ''}`;
    throw new Question(
      roller ? `${roller.character.player}, roll ${roller.name}'s ${die}` : `Roll a ${die}`,
      sides,
    );
  }
}

/** Only the roll shows whom and what its dice are for, but a near miss can be told as it is typed. */
export function doubtRollers(line: Line, scene: Scene): Problem[] {
  return allSaid(line, ROLLED_FOR).flatMap(({ roller }) => {
    const actors = [...scene.actors.values()];
    const known = [
      ...new Set(actors.flatMap(({ name, rules }) => [name, ...Object.values(rules.purposes).flat()])),
    ];
    const meant = nearest(roller.text, known);
    if (!meant || fold(meant) === keyOf(roller) || scene.find(roller.text.replace(/ \d+$/, ''))) return [];
    return asWarning(unknownName(roller, `No die of this line is for ${roller.text}.`, [meant]), line.span);
  });
}

function serves({ roller: given }: Queue, { purpose, roller }: Throw): boolean {
  return (
    !given || keyOf(given) === purpose || (roller !== undefined && fold(given.text) === fold(roller.name))
  );
}

function keyOf({ text }: Name): string {
  const key = fold(text);
  return SYNONYMS.get(key) ?? key;
}

function leftOver(faces: readonly number[]): string {
  return faces.toReversed().map(figure).join(' ');
}

function tooMany(faces: readonly number[]): string {
  return `${counted(faces.length, 'die was', 'dice were')} given and not needed: ${leftOver(faces)}.`;
}
