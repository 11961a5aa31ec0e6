import { readFileSync } from 'node:fs';
import { SeededDice } from '../server/src/core/dice/seeded.ts';
import { GAMES } from '../server/src/core/games.ts';
import { fold } from '../server/src/core/names.ts';
import { type CellRun, runLines } from '../server/src/core/play/run.ts';
import type { Scope } from '../server/src/core/play/scope.ts';
import { finish } from '../server/src/core/play/work.ts';
import { readSheets } from '../server/src/core/sheet/read.ts';
import { sideBySide } from './support/measure.ts';
import { printTable } from './support/table.ts';

const SAMPLES = 40_000;
const FIGHTS = ['4 Brad vs 4 Orc', 'Brad, Mira, 2 Ogre vs 4 Orc', '4 Kim vs 4 Thug'];
const EXACT = [
  'Brad attacks Orc',
  'Mira attacks Ogre with crossbow at 45m',
  'Orc attacks Hero',
  'Kim attacks Thug',
  'fight Brad vs Orc',
  'fight Brad vs Ogre',
  'fight Hero vs Orc',
  'fight Kim vs Thug',
];

/** Hero is Brad with a player, and so with fate rerolls: each of his odds is worked out with and without them. */
const characters = GAMES.flatMap(({ id, sheets }) => {
  const hero = id === 'rip' ? '\n# Hero\nLike: Brad\nPlayer: Anna\n' : '';
  const text = readFileSync(`test/fixtures/arena.${id}`, 'utf8') + hero;
  return readSheets(text, sheets).flatMap(({ review }) => review.character ?? []);
});

const scope: Scope = {
  character(name) {
    const found = characters.find((character) => fold(character.name) === fold(name));
    return found && { found };
  },
  table: () => undefined,
  characterNames: () => characters.map(({ name }) => name),
  tableNames: () => [],
  players: () => [],
};

function roll(text: string): CellRun {
  const run = finish(runLines({ text, seed: 'bench' }, scope));
  if ('problems' in run) throw new Error(run.problems[0]?.message);
  return run;
}

/** The mean number of dice in a sampled fight, counted from replays, less the tests of souls that follow one. */
function diceIn(fight: string): number {
  const replays = Array.from({ length: 300 }, (_, seed) => roll(`replay ${seed} of fight ${fight}`).lines[0]);
  const parts = replays.flatMap((line) => line?.report.parts ?? []);
  const afterwards = parts.flatMap(({ outcome, steps = [] }) =>
    outcome === 'Afterwards' ? steps.flat() : [],
  );
  const souls = afterwards.flatMap((part) => (typeof part === 'string' ? [] : part.f)).length;
  return (replays.flatMap((line) => line?.data.dice ?? []).length - souls) / replays.length;
}

function drawOnly(count: number): number {
  const dice = new SeededDice(1);
  let sum = 0;
  for (let die = 0; die < count; die++) sum += dice.face(6);
  return sum;
}

printTable(
  `Sampled fights, ${SAMPLES.toLocaleString('en')} at a time, from the line to its report`,
  FIGHTS.map((fight) => {
    const dice = diceIn(fight);
    const [ours = 0, figure = 0] = sideBySide(
      () => roll(`odds fight ${fight}, ${SAMPLES} samples`),
      () => drawOnly(dice * SAMPLES),
    );
    return {
      work: fight,
      ours,
      peer: { name: `only its ${dice.toFixed(0)} dice a fight`, figure },
      target: { atMost: 20 },
    };
  }),
);

printTable(
  'Exact odds, from the line to its report, with nothing remembered between calls',
  EXACT.map((work) => ({ work, ours: sideBySide(() => roll(`odds ${work}`))[0] ?? 0 })),
);
