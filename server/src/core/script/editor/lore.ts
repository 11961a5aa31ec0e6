import { fold } from '../../names.ts';
import { type Actor, standIn } from '../../play/actor.ts';
import type { Scene } from '../../play/scene.ts';
import { unlessRefused } from '../../problem.ts';
import type { StatBlock } from '../../sheet/stat-block.ts';
import { NOWHERE } from '../../text.ts';
import type { Name } from '../syntax.ts';

/** What an editor knows of the adventure around a line. */
export interface Lore {
  /** All that the adventure could have set up. */
  readonly rehearsal: Scene;
  /** What its results have set up. */
  readonly present: Scene;
  statBlock(character: string): StatBlock | undefined;
}

export type Figures = StatBlock['tables'][number];

/** The rows of a character's stat block that are about one weapon. */
export function weaponFigures(lore: Lore, { character }: Actor, weapon: string): Figures | undefined {
  const isAbout = ([name = '']: readonly string[]): boolean =>
    fold(name) === fold(weapon) || [', ', ' ('].some((joint) => fold(name).startsWith(fold(weapon) + joint));
  const table = lore.statBlock(character.name)?.tables.find(({ rows }) => rows.some(isAbout));
  return table && { ...table, rows: table.rows.filter(isAbout) };
}

/** The weapon that the rules would take for a word such as `sword`. */
export function weaponMeant({ rehearsal }: Lore, actor: Actor, { text }: Name): string {
  const [line] = rehearsal.grammar.parse(`x attacks y with "${text}"`).lines;
  return (line && unlessRefused(() => actor.rules.planAttack(actor, standIn(actor), line).weapon)) ?? text;
}

/** The figure that a trait stands at. */
export function levelOf(scene: Scene, actor: Actor, trait: string): number | undefined {
  return unlessRefused(() => actor.rules.figure(actor, { text: trait, span: NOWHERE, quoted: true }, scene));
}
