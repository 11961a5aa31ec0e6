import type { Faces } from '../../dice/dice.ts';
import { hasDice } from '../../dice/expression.ts';
import { fold } from '../../names.ts';
import { type Line, type Mention, type Option, option, said } from '../../script/syntax.ts';
import { type Actor, isStanding } from '../actor.ts';
import { turnIndex } from '../clock.ts';
import type { GameOptions } from '../game-options.ts';
import { muster, requireRoom, type Troop, troopOf } from '../mentions.ts';
import { AT } from '../options.ts';
import { impossible, requireOneGame, unknownName } from '../refusals.ts';
import type { Scene } from '../scene.ts';
import { Battle, type Setup } from './battle.ts';
import type { Enlistment } from './fighter.ts';
import type { Tactics } from './tactics.ts';

const BEHIND = option({
  says: '{actor} stays|stay behind',
  about: 'They only shoot, and cannot be attacked while anyone of their side stands in front.',
  repeatable: true,
});

const FLEES = option({
  says: '{actor} flees|flee at half',
  about: 'They run once their side is down to half its number. `foes` is the whole second side.',
  repeatable: true,
});

export const FIGHT_OPTIONS: readonly Option[] = [AT, BEHIND, FLEES];

/** The two sides of a `fight` line and what it tells them, before any count is rolled. */
export class Encounter {
  readonly troops: readonly (readonly Troop[])[];
  /** One character for each kind in the fight: a sheet's own stands for its copies. */
  readonly examples: readonly Actor[];

  constructor(
    readonly scene: Scene,
    private readonly line: Line,
    private readonly mentions: readonly (readonly Mention[])[],
    private readonly options: GameOptions,
  ) {
    this.troops = mentions.map((side) => side.map((mention) => troopOf(scene, mention)));
    this.examples = this.troops
      .flat()
      .flatMap((troop) => ('actors' in troop ? troop.actors : scene.findAll([troop.sheet.name])));
    requireOneGame(this.examples);
    for (const actor of this.examples) options.requireOwn(actor, line);
    for (const { slots } of line.options) if (slots.actor) this.requireNamed(slots.actor, this.examples);
  }

  get hasDice(): boolean {
    return this.troops.flat().some((troop) => 'count' in troop && hasDice(troop.count.expression));
  }

  /** The same line on a copy of the scene, where a fight can be tried without consequence. */
  apart(): Encounter {
    return new Encounter(this.scene.fork(), this.line, this.mentions, this.options);
  }

  /** Rolls the counts, brings on the copies and lines everyone up. */
  battle(dice: Faces, tactics: Tactics, prepare?: (actor: Actor) => void): Battle {
    const { scene, line } = this;
    const [ours = [], theirs = []] = this.troops.map((side) => muster(scene, side, dice));
    const twice = ours.find((actor) => theirs.includes(actor));
    if (twice)
      throw impossible(
        `${twice.name} is on both sides. A count makes copies: \`1 ${twice.character.name}\`.`,
      );
    requireRoom(ours.length + theirs.length);
    const enlisted = [
      ...ours.map((actor) => this.enlist(actor, 0)),
      ...theirs.map((actor) => this.enlist(actor, 1)),
    ];
    const able = enlisted.filter(({ actor }) => isStanding(actor));
    if (!able.some(({ side }) => side === 0) || (!this.hasDice && !able.some(({ side }) => side === 1))) {
      throw impossible('Each side needs someone who is able to fight.');
    }
    for (const { actor } of able) prepare?.(actor);
    const underWay = this.underWay(able.map(({ actor }) => actor));
    return new Battle(
      { enlisted: able, meters: said(line, AT)?.distance ?? 0, clock: scene.clock, underWay },
      tactics,
    );
  }

  private enlist(actor: Actor, side: 0 | 1): Enlistment {
    const meant = (mention: Mention | undefined): boolean =>
      mention ? this.means(mention, actor, side) : side === 0;
    const told = (wanted: Option): boolean =>
      this.line.options.some(({ form, slots }) => form === wanted && meant(slots.actor));
    const orders = this.line.options.filter(
      ({ form, slots }) => this.options.all.includes(form) && meant(slots.actor),
    );
    return { actor, side, behind: told(BEHIND), flees: told(FLEES), orders: orders.map(({ form }) => form) };
  }

  private means({ name }: Mention, actor: Actor, side: number): boolean {
    const key = fold(name.text);
    if (key === 'foes') return side === 1;
    if (key === 'party') return this.scene.party.includes(actor);
    const sheet = fold(actor.character.name);
    return [fold(actor.name), sheet, `${sheet}s`].includes(key);
  }

  private requireNamed(mention: Mention, fighters: readonly Actor[]): void {
    const { name } = mention;
    if (fighters.some((actor) => this.means(mention, actor, 1))) return;
    // While a line is only being checked, `party` may have nobody in it yet.
    if (this.scene.rehearsal && this.scene.sheet(name.text)) return;
    throw unknownName(name, `${name.text} is not in this fight.`, [
      'foes',
      ...fighters.map((actor) => actor.name),
    ]);
  }

  /** A fight that has its order goes on from whoever has the turn. */
  private underWay(fighters: readonly Actor[]): Setup['underWay'] {
    const { scene } = this;
    const order = scene.order.filter((actor) => fighters.includes(actor));
    if (order.length < fighters.length) return undefined;
    const acted = order.filter(({ name }) => turnIndex(scene, name) < turnIndex(scene)).length;
    return { order, acted };
  }
}
