import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GivenUp } from '../../../server/src/service/drive.ts';
import { extra } from '../../service/campaign.ts';
import { Evening } from '../play/evening.ts';

const arena = new Evening();
const oddsOf = async (lines: string, evening = arena) => (await evening.data(lines)).odds;
const winOf = async (fight: string) => (await oddsOf(`odds fight ${fight}, 4000 samples`)).outcomes.win;

const ripFighter = fc
  .record({
    abilities: fc.array(fc.integer({ min: 2, max: 5 }), { minLength: 4, maxLength: 4 }),
    melee: fc.integer({ min: 2, max: 7 }),
    weapon: fc.constantFrom('Sword', 'Mace', 'Flail', 'Spear', 'Halberd', 'Dagger', 'Staff', 'Crossbow'),
    gear: fc.subarray(['Shield', 'Chain Mail', 'Steel Helmet']),
    special: fc.subarray(['No END', 'Soulless', 'Half damage from pierce'], { maxLength: 1 }),
    fate: fc.constantFrom(0, 0, 2),
  })
  .map(({ abilities: [a, b, c, d], melee, weapon, gear, special, fate }) => [
    `STR ${a} END ${b} SPD ${c} TGN ${d}`,
    `Fate: ${fate}`,
    `Skills:\nMelee(${weapon})-${melee}\nFiring(crossbow)-${melee}`,
    ['Special:', ...special, 'Trappings:', weapon, ...gear].join('\n'),
  ]);

const streedFighter = fc
  .tuple(
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 0, max: 5 }),
    fc.constantFrom('Knife', 'Club', 'Karbine'),
  )
  .map(([strength, body, melee, weapon]) => [
    `Strength ${strength} Body ${body} Agility 2 Charm 1 Senses 1 Thought 1 Will 1 Ki 2`,
    `Skills:\nMelee ${melee}\nGear:\n${weapon}`,
  ]);

describe.each([
  ['rip', ripFighter, ['A attacks B', 'fight A vs B']],
  ['streed', streedFighter, ['A attacks B, ki', 'fight A vs B', 'fight A vs B, ki, at 50m']],
])('in %s', (game, fighter, lines) => {
  test.each(lines)('exact and sampled odds of `%s` agree', (line) =>
    fc.assert(
      fc.asyncProperty(fighter, fighter, fc.nat(1), async (a, b, wounds) => {
        const evening = new Evening({ [`pair.${game}`]: extra('A', ...a) + extra('B', ...b) });
        const ask = (more: string) =>
          oddsOf(`B takes ${wounds} wounds\nA is "blessed", +1, for 2 phases\nodds ${line}${more}`, evening);
        const [exact, sampled] = [await ask(''), await ask(', 4000 samples')];
        expect([exact.method, sampled.method]).toEqual(['exact', 'sampled']);
        for (const [outcome, chance] of Object.entries<number>(exact.outcomes)) {
          expect(Math.abs(chance - sampled.outcomes[outcome]), outcome).toBeLessThan(
            2 * sampled.error + 0.002,
          );
        }
        expect(Math.abs(exact.mean - sampled.mean)).toBeLessThanOrEqual(
          (4 * exact.sd) / Math.sqrt(4000) + 1e-6,
        );
      }),
      { seed: 7, numRuns: 6 },
    ),
  );
});

test('a larger fight is sampled until the margin is half a point', async () => {
  const { method, error, outcomes, characters } = await oddsOf('odds fight Brad, Mira vs 3 Orc');
  expect({ method, sum: outcomes.win + outcomes.lose + outcomes.draw }).toEqual({
    method: 'sampled',
    sum: expect.closeTo(1, 9),
  });
  expect(error).toBeLessThanOrEqual(0.005);
  expect(characters.map(({ name }: { name: string }) => name)).toEqual([
    'Brad',
    'Mira',
    'Orc 1',
    'Orc 2',
    'Orc 3',
  ]);
});

test.each(['Brad, Mira vs 3 Orc, at 40m', 'Brad, Mira vs d4 Orc, Ogre'])(
  'each sampled fight of %s can be replayed',
  async (fight) => {
    const { examples } = await oddsOf(`odds fight ${fight}, 500 samples`);
    const replay = (kind: string) => arena.data(`replay ${examples[kind]} of fight ${fight}`);
    expect([(await replay('win')).result, (await replay('lose')).result]).toEqual(['win', 'lose']);
    expect((await replay('wipe')).characters.slice(0, 2)).toMatchObject([
      { state: 'dead' },
      { state: 'dead' },
    ]);
    expect(await arena.attempt(`replay 1 of fight ${fight}`)).toMatchObject({
      act: false,
      changes: undefined,
    });
  },
);

test('a fight that is played leaves one side down, and keeps the wounds', async () => {
  const evening = new Evening();
  await evening.play('fight Brad, Mira vs 2 Orc');
  const down = (await evening.stage()).characters.map(({ state }) => state === 'out' || state === 'dead');
  expect([down[0] && down[1], down[2] && down[3]].sort()).toEqual([false, true]);
});

test("a fight's log says which blow was a free attack", async () => {
  const log = await arena.shown('fight Brad vs Orc', [6, 2, 2, 6, 6, 2, 2]);
  expect(log.match(/\w+ attacks [^.]*/g)?.slice(0, 2)).toEqual([
    'Brad attacks Orc with Sword',
    'Brad attacks Orc with Sword, as a free attack',
  ]);
});

test('the options of a fight move its odds the way they should', async () => {
  const plain = await winOf('Brad, Mira vs 4 Orc');
  for (const option of ['at 90m', 'foes flee at half', 'Orc flees at half']) {
    expect(await winOf(`Brad, Mira vs 4 Orc, ${option}`), option).toBeGreaterThan(plain + 0.05);
  }
  const behind = await oddsOf('odds fight Brad, Mira vs Ogre, Orc, Mira stays behind, 4000 samples');
  const [, mira] = behind.characters;
  expect(mira.out + mira.dead).toBeCloseTo(behind.outcomes.lose, 9);
});

test('odds start from the present state of play, and from the present turn', async () => {
  const winAfter = async (...lines: string[]) =>
    (await oddsOf([...lines, 'odds fight Brad vs Orc'].join('\n'))).outcomes.win;
  expect(await winAfter('initiative Brad, Orc')).toBeCloseTo(0.895123, 6);
  expect(await winAfter('initiative Brad, Orc', 'next')).toBeLessThan(0.88);
  expect(await winAfter('Brad takes 11 wounds')).toBeLessThan(0.8);
});

test('a fight that nobody can win is a draw', async () => {
  const wall = ['Strength 1 Body 5 Agility 1 Charm 1 Senses 1 Thought 1 Will 1 Ki 1'];
  const evening = new Evening({ 'walls.streed': extra('Wall', ...wall) });
  expect((await oddsOf('odds fight 1 Wall vs 1 Wall', evening)).outcomes).toEqual({
    win: 0,
    lose: 0,
    draw: expect.closeTo(1, 9),
  });
  expect((await oddsOf('odds fight 2 Wall vs 2 Wall', evening)).outcomes.draw).toBe(1);
  expect((await evening.data('fight 1 Wall vs 1 Wall')).result).toBe('draw');
});

test('odds of death are given with and without fate', async () => {
  const evening = new Evening({
    'lucky.rip': extra('Lucky', 'Like: Brad', 'Budget: 20', 'Fate: 5').replace('Budget: none\n', ''),
  });
  const attack = await oddsOf('odds Orc attacks Lucky', evening);
  expect(attack.withoutFate.dead).toBeCloseTo(0.046407, 6);
  expect(attack.outcomes.dead).toBeLessThan(0.02);
  const fight = await oddsOf('odds fight Lucky vs Orc', evening);
  expect(fight.withoutFate.win).toBeCloseTo(0.895123, 6);
  expect(fight.death).toBeLessThan(fight.withoutFate.death);
});

test('more foes are never less danger', async () => {
  const { balance } = await arena.data('balance Brad, Mira, Ogre vs N Orc, 3000 samples');
  expect(balance.slice(0, 8).map(({ foes }: { foes: number }) => foes)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  for (let at = 1; at < balance.length; at++)
    expect(balance[at].win).toBeLessThan(balance[at - 1].win + balance[at].error);
  expect(balance.at(-1).win).toBeLessThan(0.01);
});

test.each([
  ['odds 1000d6dl1, 500 samples', 3499],
  ['odds enter d4+1 Orc', 3.5],
  ['odds Brad takes 2d6 wounds', 7],
  ['odds Brad runs', 27],
])('%s has odds too', async (line, mean) => {
  expect(Math.abs((await oddsOf(line)).mean / mean - 1)).toBeLessThan(0.01);
});

test('dice that are too many to be exact are sampled, and say so', async () => {
  expect(await arena.shown('odds d1000000 * d1000000')).toContain('Method: sampled');
});

test('long work tells its progress and can be given up', async () => {
  const shares: number[] = [];
  const audience = {
    ask: async () => undefined,
    progress: (share: number) => shares.push(share),
    cancelled: () => shares.length > 2,
  };
  await expect(
    arena.attempt('odds fight Brad, Mira vs 3 Orc, 100000000 samples', [], 'seed', audience),
  ).rejects.toThrow(GivenUp);
  expect(shares[1]).toBeGreaterThan(shares[0] ?? 1);
});
