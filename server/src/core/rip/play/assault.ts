import type { Dice } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { bonusOf, type Modifier, modifier } from '../../modifier.ts';
import { ValueMap } from '../../odds/value-map.ts';
import { isStanding } from '../../play/actor.ts';
import type { Assault, Blow } from '../../play/rules.ts';
import { MINUTE } from '../../units.ts';
import type { Attack } from '../character.ts';
import { FIST } from '../weapon-table.ts';
import { type Contest, exchange } from './contest.ts';
import { type Harm, type Hit, harm, type Threat } from './damage.ts';
import { crowdPenalty, defenseOf, dodgePenalty, type Guard, whyNoDefense } from './defense.ts';
import { inflict, luckOf, openWound, poison, threatTo } from './injury.ts';
import { rangeLoss, type Shot, shotModifiers } from './shooting.ts';
import { hindrances, type RipActor, weaponInHand, woundLevel } from './status.ts';
import { beginTask, interrupt, isReady } from './tasks.ts';

/** What a line can say about an attack. */
export interface Circumstances extends Shot {
  readonly running: boolean;
  readonly defense: Guard | undefined;
  readonly toHit: readonly Modifier[];
  readonly toDefense: readonly Modifier[];
  readonly toDamage: readonly Modifier[];
}

/** What seldom changes between two blows. */
interface Situation {
  readonly inHand: string;
  readonly own: RipActor['conditions'];
  readonly theirs: RipActor['conditions'];
  /** By the wound levels of both, and the number of earlier attackers. */
  readonly contests: Contest[];
}

/** One character's attack on another: it puts the question to the rules, and applies their answer. */
export class RipAssault implements Assault {
  readonly weapon: string;
  readonly ranged: boolean;
  readonly holds: string | undefined;
  readonly supply: number | undefined;
  private readonly threat: Threat;
  private readonly alone: readonly string[];

  /** Adding up the modifiers would take longer than the blow, so it is done once for each situation. */
  private readonly situations = new ValueMap<Situation>();
  private last: Situation | undefined = undefined;

  constructor(
    private readonly attacker: RipActor,
    private readonly target: RipActor,
    private readonly attack: Attack,
    private readonly circumstances: Circumstances,
  ) {
    const { weapon, use, range, strength, type, heavy } = attack;
    this.weapon = weapon.name;
    this.alone = [attacker.name];
    this.ranged = range !== undefined;
    this.holds = use === 'thrown' || weapon.shield || weapon.unarmed ? undefined : weapon.name;
    // Nobody throws away the last of what they could strike with.
    this.supply = use === 'thrown' ? weapon.count - (weapon.use === 'melee' ? 1 : 0) : undefined;
    const modifiers = [
      { value: strength, reason: weapon.name },
      ...rangeLoss(attack, circumstances.meters),
      ...circumstances.toDamage,
    ];
    this.threat = threatTo(target, { ...weapon, type, heavy, modifiers });
  }

  obstacle(): string | undefined {
    const { attacker, target, attack, circumstances } = this;
    if (attacker.status.unloaded.length > 0 && attacker.status.unloaded.includes(this.weapon)) {
      return `${attacker.name}'s ${this.weapon} is not loaded. \`${attacker.name} loads\` starts on that.`;
    }
    return circumstances.defense && isStanding(target)
      ? whyNoDefense(target, attack, circumstances.defense)
      : undefined;
  }

  reload(): void {
    beginTask(this.attacker, 'loading', this.weapon, this.attack.range?.loading ?? 0);
  }

  strike(dice: Dice, trace?: Trace): Blow {
    const { attacker, target, threat } = this;
    const { fate, lethal } = luckOf(target);
    const dodgesShot = this.dodgesShot;
    const blow = dice.stage(
      strike,
      { contest: this.contest(this.joinAttackers()), threat, fate, lethal },
      trace,
    );

    interrupt(attacker);
    if (this.holds) attacker.status.inHand = this.holds;
    else if (this.supply === 0 && weaponInHand(attacker) === this.attack.weapon)
      attacker.status.inHand = FIST.name;
    if (this.attack.range?.loading) attacker.status.unloaded = [...attacker.status.unloaded, this.weapon];
    if (blow.defended || dodgesShot) interrupt(target);
    if (blow.defenderLosesAction || dodgesShot) target.status.lostAction = true;
    inflict(target, blow);
    const { wounds, landed, drewBlood, freeAttack } = blow;
    return { wounds, landed, drewBlood, again: freeAttack && isStanding(target) };
  }

  linger({ wounds, drewBlood }: Blow): void {
    const venom = this.attack.weapon.poison;
    if (wounds > 0) openWound(this.target, this.attack.type);
    if (drewBlood && venom) poison(this.target, venom.strength, Math.round(venom.everyMinutes * MINUTE));
  }

  private get dodgesShot(): boolean {
    return this.ranged && this.circumstances.defense === 'dodge' && isStanding(this.target);
  }

  /** Tells how many others have struck at the target earlier in this phase. */
  private joinAttackers(): number {
    if (this.ranged) return 0;
    const { status } = this.target;
    const earlier = status.attackedBy.indexOf(this.attacker.name);
    if (earlier >= 0) return earlier;
    const { length } = status.attackedBy;
    status.attackedBy = length === 0 ? this.alone : [...status.attackedBy, this.attacker.name];
    return length;
  }

  private contest(earlierAttackers: number): Contest {
    const { attacker, target } = this;
    const aimed = this.ranged && isReady(attacker, 'aiming');
    const targetLevel = isStanding(target) ? woundLevel(target) : 3;
    const key = woundLevel(attacker) + 3 * targetLevel + 12 * (aimed ? 1 : earlierAttackers);
    const contests = this.contestsNow();
    contests[key] ??= this.ranged ? this.shot(aimed) : this.melee(earlierAttackers);
    return contests[key];
  }

  private contestsNow(): Contest[] {
    const { last } = this;
    const { status, conditions: theirs } = this.target;
    const own = this.attacker.conditions;
    if (last?.inHand === status.inHand && last.own === own && last.theirs === theirs) return last.contests;
    const situation = { inHand: status.inHand, own, theirs };
    this.last = this.situations.obtain(situation, () => ({
      inHand: status.inHand,
      own,
      theirs,
      contests: [],
    }));
    return this.last.contests;
  }

  private melee(earlierAttackers: number): Contest {
    const { attacker, target, attack, circumstances } = this;
    const toHit = [
      ...attack.toHit,
      ...hindrances(attacker, 'melee'),
      ...modifier(circumstances.stationary ? 2 : 0, 'stationary'),
      ...modifier(circumstances.running ? -2 : 0, 'running'),
      ...modifier(-target.character.traits.fast, 'fast target'),
      ...circumstances.toHit,
    ];
    const more = [...crowdPenalty(earlierAttackers), ...circumstances.toDefense];
    return {
      ranged: false,
      toHit: bonusOf(toHit),
      defense: defenseOf(target, attack, circumstances.defense, more),
    };
  }

  private shot(aimed: boolean): Contest {
    const { attacker, target, attack, circumstances } = this;
    const shot: Shot =
      aimed && circumstances.aim === 'ordinary' ? { ...circumstances, aim: 'careful' } : circumstances;
    const toHit = [
      ...attack.toHit,
      ...hindrances(attacker, 'nimble'),
      ...(attack.range ? shotModifiers(attack.range, attack.type === 'firearm', shot) : []),
      ...modifier(target.character.traits.size, 'size'),
      ...(this.dodgesShot ? dodgePenalty(target, circumstances.toDefense) : []),
      ...circumstances.toHit,
    ];
    return { ranged: true, toHit: bonusOf(toHit), defense: undefined };
  }
}

interface Strike extends Pick<Hit, 'threat' | 'fate' | 'lethal'> {
  readonly contest: Contest;
}

interface Struck extends Harm {
  readonly landed: boolean;
  readonly defended: boolean;
  readonly defenderLosesAction: boolean;
  readonly freeAttack: boolean;
}

const UNHARMED: Harm = { wounds: 0, drewBlood: false, killed: false, knockedOut: false, fateSpent: 0 };

/** One blow, from the swing to the wound. */
function strike({ contest, threat, fate, lethal }: Strike, dice: Dice, trace?: Trace): Struck {
  const { grade, parried, defended, defenderLosesAction, freeAttack } = dice.stage(exchange, contest, trace);
  const { wounds, drewBlood, killed, knockedOut, fateSpent } = grade
    ? dice.stage(harm, { threat, grade, parried, fate, lethal }, trace)
    : UNHARMED;
  // To one who has fallen the rest is all the same, and exact odds have fewer outcomes to tell apart.
  const stands = !killed && !knockedOut;
  return {
    wounds,
    drewBlood,
    killed,
    knockedOut,
    fateSpent,
    landed: grade !== undefined,
    defended: defended || drewBlood,
    defenderLosesAction: defenderLosesAction && stands,
    freeAttack: freeAttack && stands,
  };
}
