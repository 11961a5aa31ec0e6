import { type Expression, references } from '../../dice/expression.ts';
import type { Belonging } from '../../play/rules.ts';
import type { Mark, Mention, Name } from '../syntax.ts';

export type Role = 'character' | 'table' | 'column' | 'value' | 'condition' | 'roller' | Belonging;

/** A name on a roll line, and what kind of thing it stands for there. */
export interface Use extends Mention {
  readonly role: Role;
  readonly mark: Mark;
  readonly inExpression?: boolean;
  /** Whose trait it is, in `Brad.Stealth`. */
  readonly owner?: Name;
}

const NAMED = ['table', 'column', 'value', 'condition', 'roller', 'weapon', 'spell'] as const;

/** From left to right. Lines that were only half understood have marks too. */
export function usesIn(marks: readonly Mark[]): Use[] {
  return marks.flatMap((mark): Use[] => {
    if (!mark.slots) return [];
    const { actor, target, who, foes, traits = [], roll, amount, figure, duration } = mark.slots;
    const mentions = who ?? foes ?? [actor ?? target].filter((mention) => mention !== undefined);
    return [
      ...mentions.flatMap((mention): Use[] => [
        ...usesWithin(mention.count, mark),
        { ...mention, role: 'character', mark },
      ]),
      ...NAMED.flatMap((role) => {
        const name = mark.slots?.[role];
        return name ? { name, role, mark } : [];
      }),
      ...traits.map((name): Use => ({ name, role: 'traits', mark })),
      ...usesWithin(roll ?? amount ?? figure ?? duration?.amount, mark),
    ];
  });
}

function usesWithin(expression: Expression | undefined, mark: Mark): Use[] {
  return (expression ? references(expression) : []).flatMap(({ owner, name }): Use[] =>
    owner
      ? [
          { name: owner, role: 'character', mark, inExpression: true },
          { name, role: 'traits', mark, inExpression: true, owner },
        ]
      : [{ name, role: 'value', mark, inExpression: true }],
  );
}

/** The `guards` of `let guards = d4`. */
export function isDefinition({ role, inExpression }: Use): boolean {
  return role === 'value' && !inExpression;
}

/** The character whose trait, weapon or spell a name would be: its owner, or the first that the line names. */
export function subjectOf(uses: readonly Use[], use?: Use): Mention | undefined {
  if (use?.owner) return { name: use.owner };
  if (use?.mark.form?.ofTarget) return uses.find(({ mark }) => mark.kind === 'target');
  return uses.find(({ role, inExpression }) => role === 'character' && !inExpression);
}
