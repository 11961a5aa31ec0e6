import type { Rolled } from '../dice/roll.ts';
import type { Fact } from '../dice/trace.ts';
import { total } from '../modifier.ts';
import { describeRoll, describeTarget, joined } from './expression.ts';
import { figure, signed } from './numbers.ts';
import type { Step, Thrown } from './report.ts';

/** `To hit: [6 4] → 7 +5 Melee = 12, needs 5: good hit` */
export function factStep(fact: Fact, thrown: readonly Thrown[]): Step {
  const { label, roll, modifiers = [], need, atMost, verdict } = fact;
  const faces = thrown.flatMap(({ f }) => f);
  const terms = modifiers.map(({ value, reason }) => `${signed(value)} ${reason}`);
  if (roll !== undefined && (faces.length !== 1 || faces[0] !== roll))
    terms.unshift(faces.length > 0 ? `→ ${figure(roll)}` : figure(roll));
  if (modifiers.length > 0) terms.push(`= ${figure((roll ?? 0) + total(modifiers))}`);

  const clauses = [terms.join(' ')];
  if (need !== undefined) clauses.push(`needs ${figure(need)}`);
  if (atMost !== undefined) clauses.push(`needs ${figure(atMost)} or less`);
  const words = [clauses.filter(Boolean).join(', '), verdict].filter(Boolean).join(': ');
  return words ? [label, ...thrown, words] : [label, ...thrown];
}

/** A lone die or number needs no "= total" after it. */
export function rollStep(label: string, rolled: Rolled): Step {
  const parts = describeRoll(rolled);
  const [only] = parts;
  const bare =
    parts.length === 1 && (typeof only === 'string' || (only?.f.length === 1 && only.f[0] === rolled.total));
  return [
    label,
    ...joined([...parts, bare ? ' ' : ` = ${figure(rolled.total)} `, ...describeTarget(rolled)]).filter(
      Boolean,
    ),
  ];
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
