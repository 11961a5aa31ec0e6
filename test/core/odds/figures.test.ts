import { describe, expect, test } from 'vitest';
import { Evening } from '../play/evening.ts';

// These figures were worked out by a separate program, from the same rules.

const arena = new Evening();
const oddsOf = async (line: string) => (await arena.data(`odds ${line}`)).odds;
const toSixPlaces = (figure: number) => expect.closeTo(figure, 5.98);

describe('a RIP test', () => {
  const chances = [1 / 18, 1 / 12, 1 / 6, 1 / 3, 1 / 2, 2 / 3, 5 / 6, 11 / 12, 17 / 18, 35 / 36];
  test.each(chances.map((chance, index) => [index - 1, chance]))(
    'at a bonus of %i',
    async (bonus, chance) => {
      const modifier = bonus - 3;
      const odds = await oddsOf(`Brad tests INT ${modifier < 0 ? '' : '+'}${modifier}`);
      expect(odds).toMatchObject({
        method: 'exact',
        outcomes: { success: toSixPlaces(chance), failure: toSixPlaces(1 - chance) },
      });
    },
  );
});

test.each([
  ['Kim tests Senses+Chemistry on d10', 1 / 2],
  ['Kim tests Senses+Chemistry on d4', 1],
  ['Brad tests AWR vs Orc.AWR', 1 / 12],
  ['d6o + Mira.Stealth >= 7', 2 / 3],
])('%s', async (line, chance) => {
  expect(await oddsOf(line)).toMatchObject({ method: 'exact', outcomes: { success: toSixPlaces(chance) } });
});

test.each([
  ['Brad attacks Orc with sword, no defense', 0.136586, 0.374781, 0.178889, 0.309744, 3.616743],
  ['Brad attacks Orc with sword, parry', 0.35522, 0.277908, 0.132902, 0.233971, 2.71862],
  ['Brad attacks Orc with sword, dodge', 0.373612, 0.263126, 0.131323, 0.231939, 2.676168],
  ['Orc attacks Brad', 0.782118, 0.142466, 0.029008, 0.046407, 0.842344],
  ['Orc attacks Mira', 0.603668, 0.190362, 0.106901, 0.099069, 1.641309],
  ['Ogre attacks Brad, no defense', 0.187111, 0.143189, 0.166422, 0.503277, 1.935352],
  ['Mira attacks Orc with crossbow at 45m', 0.197024, 0.193293, 0.175912, 0.433772, 4.329861],
  [
    'Mira attacks Ogre with crossbow at 100m, careful aim, stationary',
    0.268711,
    0.618511,
    0.01966,
    0.093118,
    2.374306,
  ],
  ['Kim attacks Thug with pistol', 0.375, 0.375, 0.25, 0, 0.875],
  ['Kim attacks Thug with kick, ki', 0.333333, 0.333333, 0.333333, 0, 1],
  ['Thug attacks Kim', 0.375, 0.5, 0.125, 0, 0.75],
  ['Kim attacks Clerk with pistol', 0.25, 0, 0.625, 0.125, 3.375],
])('%s', async (line, ...figures) => {
  const [unhurt, wounded, out, dead, mean] = figures.map(toSixPlaces);
  expect(await oddsOf(line)).toMatchObject({
    method: 'exact',
    error: expect.closeTo(0, 9),
    outcomes: { unhurt, wounded, out, dead },
    mean,
  });
});

test.each([
  ['fight Brad vs Orc', 0.895123],
  ['fight Brad vs Ogre', 0.294023],
  ['fight Kim vs Thug', 0.661688],
])('%s', async (line, win) => {
  expect(await oddsOf(line)).toMatchObject({
    method: 'exact',
    outcomes: { win: toSixPlaces(win), lose: toSixPlaces(1 - win), draw: 0 },
  });
});
