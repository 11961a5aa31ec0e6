import type { Dice } from '../dice/dice.ts';
import type { Trace } from '../dice/trace.ts';
import type { Line, Name, Option } from '../script/syntax.ts';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';
import type { Verb } from './verb.ts';

/** What one blow did, beyond what its target's status now shows. */
export interface Blow {
  readonly wounds: number;
  /** It neither missed nor was dodged. */
  readonly landed: boolean;
  /** It did damage, if perhaps too little for a wound. */
  readonly drewBlood: boolean;
  /** Another follows at once. */
  readonly again: boolean;
}

/** Something about to harm one character: a trap, or an attack. */
export interface Hazard {
  /** Rolls one blow, and applies all of it that counts in a fight. */
  strike(dice: Dice, trace?: Trace): Blow;
  /** Applies what tells only afterwards, such as bleeding. Odds leave this out. */
  linger?(blow: Blow): void;
}

/** One character's attack on another. */
export interface Assault extends Hazard {
  readonly weapon: string;
  readonly ranged: boolean;
  /** What must be in hand for it. A punch or a throw needs nothing drawn. */
  readonly holds?: string;
  /** How many of the weapon a fighter can spare, if each attack throws one away. */
  readonly supply?: number;
  /** Why it cannot be made right now. */
  obstacle?(): string | undefined;
  /** Starts on what clears the obstacle, which takes the turn: loading. */
  reload?(): void;
}

/** An attack as a menu offers it. */
export interface Armament {
  readonly name: string;
  readonly weapon: string;
  /** The option that picks this use of the weapon. */
  readonly how?: string;
  /** "+5 to hit, S:3". */
  readonly figures: string;
  readonly ranged: boolean;
  /** How far a ranged one carries, in meters, if there is a limit. */
  readonly reach?: number;
  /** How good they are with it, to be compared only with their other attacks. */
  readonly prowess: number;
  /** What must be done to the weapon first, as a menu and as a roll line say it: "Load", "loads". */
  readonly needs?: { readonly action: string; readonly verb: string };
}

/** A test, ready to be rolled. Where nothing is at stake it has only a total. */
export type Trial = (dice: Dice, trace?: Trace) => { readonly total: number; readonly success?: boolean };

/** The lines that every game has, and for which each brings its own options. */
export type Occasion = 'test' | 'attack' | 'trap' | 'fight';

/** The kinds of name that a character's own sheet gives meaning to. */
export type Belonging = 'traits' | 'weapon' | 'spell';

/** A game's rules of play. Shared code passes it only that game's own actors. */
export interface PlayRules<A extends Actor = Actor> {
  readonly title: string;
  readonly verbs: readonly Verb[];
  readonly options: Readonly<Record<Occasion, readonly Option[]>>;
  /** The status fields that results save as differences. The others are saved as assignments. */
  readonly tallies: readonly string[];
  /** The status fields that Update Sheets writes. */
  readonly lasting: readonly string[];
  /** What the rolls of an attack are for, by who makes them. */
  readonly purposes: Readonly<Record<'attacker' | 'target', readonly string[]>>;
  /** The die that settles a tie in the order. */
  readonly rollOff: number;

  startingStatus(character: A['character']): A['status'];
  woundLimits(character: A['character']): Pick<Actor, 'outAt' | 'deadAt'>;
  namesOf(character: A['character'], kind: Belonging): readonly string[];
  /** The figure that `Brad.Stealth` stands for. */
  figure(actor: A, name: Name, scene: Scene): number;
  /** Penalties and the like, in a few words each. */
  notes(actor: A): string[];
  /** The attacks that a character can make at all, the default first. */
  arsenal(actor: A): Armament[];

  planTest(actor: A, traits: readonly Name[], line: Line, scene: Scene): Trial;
  planAttack(attacker: A, target: A, line: Line): Assault;
  planTrap(target: A, strength: number, line: Line, scene: Scene): Hazard;
  /** Every attack that reaches this far, for a fight that Rollbook plays. */
  assaults(attacker: A, target: A, meters: number, fight: FightOrders): Assault[];

  /** The higher goes first, by the first figure that differs. */
  initiative(actor: A): readonly number[];
  /** How far they can move and still attack, in meters. */
  pace(actor: A): number;
  /** How far they get in a turn of running. */
  run(actor: A, dice: Dice, trace?: Trace): number;
  beginPhase?(actor: A): void;
  /** False if the turn is lost. */
  beginTurn(actor: A, dice: Dice, trace?: Trace): boolean;
  /** A fight is over, or time has passed: drops what lasts only for moments. */
  catchBreath(actor: A): void;

  passTime(actor: A, phases: number, dice: Dice, trace: Trace): void;
  /** The GM has changed their wounds by this much. */
  woundsChanged?(actor: A, by: number): void;
  /** They have just died of damage. */
  died?(actor: A, dice: Dice, trace: Trace): void;
  revived?(actor: A): void;
  /** Takes away the rerolls that would save them from death. False if they had none. */
  forgoRerolls?(actor: A): boolean;
}

/** What a `fight` line tells one fighter, through the options of their game. */
export type FightOrders = readonly Option[];
