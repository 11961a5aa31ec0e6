import { hasDice, references } from '../../dice/expression.ts';
import { GAMES } from '../../games.ts';
import { fold } from '../../names.ts';
import { planLine } from '../../play/line.ts';
import { ROLLING_OPTIONS, SAMPLES } from '../../play/options.ts';
import type { PlayRules } from '../../play/rules.ts';
import type { Scene } from '../../play/scene.ts';
import type { Verb } from '../../play/verb.ts';
import { Refusal } from '../../problem.ts';
import { TIME_UNITS } from '../../units.ts';
import { EXAMPLES, exampleOf, type Piece, piecesOf } from '../pattern.ts';
import type { Beginning, Form, Option, Slot, Wanted } from '../syntax.ts';
import { offerAfterDice } from './notation.ts';
import { described, type Offer } from './offer.ts';
import { actorsFor } from './referents.ts';
import { subjectOf, usesIn } from './uses.ts';

export const ODDS: Form = {
  says: 'odds',
  about: 'Goes before any line that rolls: works out its chances, and rolls nothing.',
};

/** The blanks for which there are names to offer. */
const NAMING: readonly Slot[] = [
  ...(['actor', 'target', 'who', 'foes', 'roller'] as const),
  ...(['traits', 'weapon', 'spell', 'table', 'column', 'value', 'figure'] as const),
];

const USUAL_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'];
const COUNT = /^\d*(?:d\d+)?$/i;

/** The verbs, options and other fixed words that can follow the start of a line. */
export function offerWords(before: string, scene: Scene): Offer[] {
  const beginnings = scene.grammar.beginnings(before);
  const isDice = beginnings.some((each) => each.whole && rollsDice(each));
  const atStart = beginnings.filter(
    ({ wanted, marks }) => wanted.length > 0 && marks.length === 0 && !/,\s*$/.test(before),
  );
  const offers = beginnings
    .filter(({ sentence, odds }) => sentence.rolls || !odds)
    .filter(
      (beginning) =>
        !isDice || beginning.marks.some(({ kind }) => kind === 'keyword') || rollsDice(beginning),
    )
    .flatMap((beginning) => following(beginning, before, scene));
  const asksOdds = atStart.length > 0 && !atStart.some(({ odds }) => odds);
  return asksOdds ? [...offers, { ...offerFrom(ODDS, 0, 'verb'), insert: 'odds ', leadsOn: true }] : offers;
}

/** `2d6` and `Brad.STR` could be read as names too, but no verb is likely to follow them. */
function rollsDice({ marks }: Beginning): boolean {
  const roll = marks.find(({ kind }) => kind === 'roll')?.slots?.roll;
  return (
    roll !== undefined &&
    (hasDice(roll) || roll.kind !== 'reference' || references(roll).some(({ owner }) => owner))
  );
}

function following(beginning: Beginning<Verb>, before: string, scene: Scene): Offer[] {
  const { sentence, odds, wanted, whole, marks } = beginning;
  const games = actorsFor(scene, subjectOf(usesIn(marks))).map(({ rules }) => rules);
  if (isForeign(sentence, games)) return [];
  const applies = (option: Option): boolean =>
    !isForeign(option, games) &&
    (option !== SAMPLES || odds || sentence.counter !== undefined) &&
    (option.repeatable || !marks.some(({ form }) => form === option)) &&
    !isRefused(option, before, scene);
  const next = wanted.flatMap((each) => {
    const fits = each.form === sentence ? !opensWithBlank(each) : each.piece > 0 || applies(each.form);
    return fits && !isForeign(each.form, games)
      ? offersAt(each, each.form === sentence ? 'verb' : 'option')
      : [];
  });
  const options = whole && isFinished(beginning, scene) ? (sentence.options ?? []).filter(applies) : [];
  return [
    ...next,
    ...(whole && sentence === scene.grammar.plain ? offerAfterDice(before) : []),
    ...options.map((option) => ({ ...offerFrom(option, 0, 'option'), needsComma: !option.attached })),
  ];
}

/** `Brad` alone reads as a value, and the count in `enter 3` as a name, but both are on their way to more. */
function isFinished(beginning: Beginning, scene: Scene): boolean {
  const last = usesIn(beginning.marks).at(-1);
  if (last?.role === 'character') return !COUNT.test(last.name.text);
  const isLoneName = beginning.sentence === scene.grammar.plain && !rollsDice(beginning);
  return !isLoneName || scene.values.has(fold(last?.name.text ?? ''));
}

function opensWithBlank({ form, piece }: Wanted): boolean {
  return piece === 0 && slotOf(piecesOf(form)[0]) !== undefined;
}

function offersAt({ form, piece, begun }: Wanted, kind: Offer['kind']): Offer[] {
  const slot = slotOf(piecesOf(form)[piece]);
  if (slot === 'die') return USUAL_DICE.map((label) => ({ label, kind }));
  if (slot === 'duration' && begun) {
    return [...TIME_UNITS.keys()].filter((unit) => unit.endsWith('s')).map((label) => ({ label, kind }));
  }
  return begun || (slot && piece > 0) ? [] : [offerFrom(form, piece, kind)];
}

/** It is a rule of some game, but of none of these. */
function isForeign(form: Form, games: readonly PlayRules[]): boolean {
  const has = ({ verbs, options }: PlayRules): boolean =>
    [verbs, ...Object.values(options)].some((forms) => forms.some((each) => each === form));
  return games.length > 0 && !games.some(has) && GAMES.some(({ play }) => has(play));
}

/** Asks the rules themselves, unless a refusal might only be of the example's figure. */
function isRefused(option: Option, before: string, scene: Scene): boolean {
  if (piecesOf(option).some(slotOf) && !ROLLING_OPTIONS.includes(option)) return false;
  const refuses = (text: string): boolean => {
    try {
      for (const line of scene.grammar.parse(text).lines) planLine(line, scene);
      return false;
    } catch (error) {
      if (error instanceof Refusal) return error.code === 'impossible';
      throw error;
    }
  };
  const line = before.replace(/[\s,]+$/, '');
  return refuses(`${line}, ${exampleOf(option)}`) && !refuses(line);
}

/** The rest of a form from one of its pieces on, up to the next name. */
function offerFrom(form: Form, from: number, kind: Offer['kind']): Offer {
  const rest = piecesOf(form).slice(from);
  const name = rest.findIndex((piece, at) => at > 0 && 'slot' in piece && NAMING.includes(piece.slot));
  const optional = rest.findIndex((piece) => 'slot' in piece && piece.optional);
  const pieces = name < 0 ? rest : rest.slice(0, name);
  const leadsOn = name >= 0 && name !== optional;
  const written = (blank: (example: string, at: number) => string): string =>
    pieces
      .map((piece, at) =>
        'slot' in piece
          ? blank(NAMING.includes(piece.slot) ? 'Name' : EXAMPLES[piece.slot], at)
          : piece.usual,
      )
      .join(' ');
  const label = written((example) => example);
  const space = leadsOn ? ' ' : '';
  return {
    label,
    kind,
    insert: label + space,
    snippet: pieces.some(slotOf) ? written((example, at) => `\${${at + 1}:${example}}`) + space : undefined,
    ...described(form.about),
    leadsOn,
  };
}

function slotOf(piece: Piece | undefined): Slot | undefined {
  return piece && 'slot' in piece ? piece.slot : undefined;
}
