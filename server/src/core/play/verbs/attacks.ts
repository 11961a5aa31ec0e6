import { type Actor, isDead } from '../actor.ts';
import { fixedFigure } from '../amounts.ts';
import { GameOptions } from '../game-options.ts';
import { everyone, one } from '../mentions.ts';
import { AT, MODIFIERS, NO_ARMOR, WITH } from '../options.ts';
import { hazardOdds, suffer, together } from '../plans.ts';
import { impossible, isRefused, requireAction, requireAlive, requireOneGame } from '../refusals.ts';
import type { PlayRules } from '../rules.ts';
import type { Scene } from '../scene.ts';
import { type Verb, verb } from '../verb.ts';

export function attackVerb(games: readonly PlayRules[]): Verb {
  const options = new GameOptions(games, 'attack');
  return verb({
    says: '{actor} attacks|attack {target}',
    kind: 'risk',
    about: 'One whole attack: the hit, the defense, armor, damage and any free attack. The wounds stay.',
    options: [WITH, AT, ...options.all, ...MODIFIERS],
    rolls: true,
    act: true,
    plan({ actor, target: targetNamed }, scene, line) {
      const [attacker, target] = [one(scene, actor), one(scene, targetNamed)];
      if (attacker === target)
        throw impossible(`${attacker.name} cannot be both the attacker and the target.`);
      requireOneGame([attacker, target]);
      options.requireOwn(attacker, line);
      const assault = attacker.rules.planAttack(attacker, target, line);
      const requirePossible = (): void => {
        requireAction(attacker);
        requireAlive(target);
        const obstacle = assault.obstacle?.();
        if (obstacle) throw impossible(obstacle);
      };
      return {
        run(dice) {
          requirePossible();
          dice.handToBoth(attacker, target);
          attacker.present = true;
          const outcome = suffer(assault, target, dice);
          forgetTurns(scene, attacker, target);
          return { ...outcome, final: outcome.final || isRefused(() => requireAction(attacker)) };
        },
        odds(inquiry) {
          requirePossible();
          return hazardOdds(assault, inquiry, target, attacker);
        },
      };
    },
  });
}

export function trapVerb(games: readonly PlayRules[]): Verb {
  const options = new GameOptions(games, 'trap');
  return verb({
    says: '{who} suffers|suffer strength {amount}',
    kind: 'risk',
    about: 'A trap, a fall or a blast: damage by the rules, with no roll to hit and no defense.',
    options: [...options.all, NO_ARMOR, ...MODIFIERS],
    rolls: true,
    act: true,
    plan({ who, amount }, scene, line) {
      const strength = fixedFigure(scene, amount);
      const named = everyone(scene, who);
      const victims =
        scene.rehearsal || named.every(isDead) ? named : named.filter((actor) => !isDead(actor));
      return together(victims, (target) => {
        options.requireOwn(target, line);
        const trap = target.rules.planTrap(target, strength, line, scene);
        return {
          run(dice) {
            requireAlive(target);
            dice.handToBoth(undefined, target);
            return suffer(trap, target, dice);
          },
          odds: (inquiry) => hazardOdds(trap, inquiry, target),
        };
      });
    },
  });
}

/** Without initiative there are no turns to lose, and each blow has a phase to itself. */
function forgetTurns(scene: Scene, ...actors: Actor[]): void {
  const { order } = scene;
  for (const actor of actors.filter((each) => !order.includes(each))) {
    actor.status.lostAction = false;
    actor.rules.beginPhase?.(actor);
  }
}
