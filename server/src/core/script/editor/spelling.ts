import { parseExpression } from '../../dice/parse.ts';
import { memoized } from '../../memo.ts';
import { rollGrammar } from '../../play/vocabulary.ts';
import { type Use, usesIn } from './uses.ts';

const spellMention = memoized((name) => rollGrammar().spell(name));

/** A name as it must be written in the place of another: in quotes, if it would be misread without. */
export function spell(name: string, place: Pick<Use, 'role' | 'inExpression' | 'owner'>): string {
  return readsBack(name, place) ? name : `"${name}"`;
}

function readsBack(name: string, { role, inExpression, owner }: Parameters<typeof spell>[1]): boolean {
  if (owner) return referenceIn(`x.${name}`) === name;
  switch (role) {
    case 'table':
      return isUsed(name, `table ${name}`);
    case 'column':
      return isUsed(name, `table x, column ${name}`);
    case 'traits':
      return isUsed(name, `x tests ${name}`);
    case 'value':
      return referenceIn(name) === name && isUsed(name, name) && isUsed(name, `let ${name} = 1`);
    default:
      return spellMention(name) === name && (!inExpression || referenceIn(name) === name);
  }
}

function referenceIn(text: string): string | undefined {
  const { expression } = parseExpression(text);
  return expression?.kind === 'reference' ? expression.name.text : undefined;
}

function isUsed(name: string, line: string): boolean {
  const { marks, problems } = rollGrammar().parse(line);
  return problems.length === 0 && usesIn(marks).some((use) => use.name.text === name);
}
