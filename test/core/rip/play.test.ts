import { expect, test } from 'vitest';
import { extra } from '../../service/campaign.ts';
import { checkLines, Evening } from '../play/evening.ts';

// What the manual's examples leave out: edges, and rules that meet.

const CAST = {
  'cast.rip': [
    extra('Guard'),
    extra('Troll', 'END 6  TGN 3  SPD 2', 'Special: Does not bleed'),
    extra('Zombie', 'Special: No END, Soulless'),
    extra('Wight', 'POW 5', 'Special: Size +2, Fast 1'),
    extra('Hurler', 'STR 4', 'Skills: Melee(axe)-5, Thrown-5', 'Gear: Axe'),
    extra('Reaver', 'STR 4', 'Skills: Melee(flail, halberd)-4', 'Gear: Flail, Halberd'),
    extra('Weakling', 'STR 2', 'Gear: Bow, Heavy crossbow'),
    extra('Viper', 'Skills: Melee(bite)-4', 'Special: Bite (P:1, 1/4 damage, poison 3 every 10 minutes)'),
    extra('Sniper', 'STR 4', 'Skills: Crossbow-5', 'Gear: Crossbow'),
    extra('Post', 'END 9  TGN 5  SPD 1  STR 1', 'Defense: no defense'),
    extra('Lucky', 'Fate: 2', 'Wounds: 10'),
  ].join('\n'),
};
const evening = () => new Evening(CAST);

test.each([
  ['Brad takes 3 wounds', 'Brad tests Climbing', 3],
  ['Brad takes 4 wounds', 'Brad tests Climbing', 2],
  ['Brad takes 8 wounds', 'Brad tests Climbing', 1],
  ['Brad takes 4 wounds', 'Brad tests Melee', 5],
  ['Brad takes 8 wounds', 'Brad tests Melee', 4],
  ['Brad loses 1 SPD', 'Brad tests Melee', 4],
  ['Brad loses 1 SPD', 'Brad tests Tracking', 2],
  ['Brad loses 1 SPD', 'Brad tests SPD', 2],
  ['Brad loses 2 END\nBrad takes 3 wounds', 'Brad tests Climbing', 3],
  ['Troll takes 3 wounds', 'Troll tests STR', 2],
])('after %j, %s has a bonus of %i', async (before, line, bonus) => {
  expect((await evening().data(`${before}\n${line}, rolled 4`)).total).toBe(4 + bonus);
});

test.each([
  ['Reaver attacks Brad', [4, 2], '−2 flail'],
  ['Reaver attacks Brad, dodge', [4, 2], 'Dodge: [2] +5 Melee −1 not specialized = 6'],
  ['Reaver attacks Brad with halberd, no defense', [2, 3, 2], '+4 Halberd −3 TGN −2 armor'],
  ['Reaver attacks Brad with halberd, thrust, no defense', [2, 3, 2], '+3 Halberd −3 TGN −3 armor'],
  ['Orc attacks Brad, parry with sword', [4, 2], 'Parry with Sword'],
  ['Guard attacks Orc, rolled 5 for hit, rolled 2 for parry', [], 'Parry with Axe: [2]'],
  ['Brad attacks Wight', [2], '−1 fast target'],
  ['Brad attacks Orc at 20m, running', [2], '−2 running'],
  ['Mira attacks Wight at 89m', [4, 2], '−2 range +1 aim +2 size'],
  ['Mira attacks Guard at 89m', [4, 2], '+4 Crossbow −3 TGN'],
  ['Mira attacks Guard at 90m', [4, 2], '+4 Crossbow −1 range'],
  ['Mira attacks Guard at 10m, on the move, careful aim', [2], '+1 careful aim −1 on the move'],
  ['Mira attacks Orc at 10m, dodge', [2], '−2 dodging'],
  ['Mira aims\nMira attacks Orc at 10m', [2], '+2 careful aim'],
  ['Hurler attacks Guard at 8m', [5, 2], '+3 Axe −1 range'],
  ['Hurler attacks Guard at 8m, rolled 1 2\nOrc attacks Hurler', [3, 5], 'Dodge:'],
  ['Brad loses 3 STR\nBrad attacks Guard, no defense', [2, 2], '−1 too weak'],
  ['Brad loses 2 END\nBrad suffers strength 3 slash, no armor', [2, 5, 5], 'Knock-out: [5] +2 END'],
  ['Wight suffers strength 3 slash', [3, 5, 5], 'Sudden death: [5] +5 POW'],
  ['Lucky suffers strength 3 slash', [2, 1, 5], 'rolled again (1 left)'],
])('%j with %j shows %j', async (lines, faces, words) => {
  const earlier = lines.split('\n');
  const last = `${earlier.pop()}${faces.length > 0 ? `, rolled ${faces.join(' ')}` : ''}`;
  expect(await evening().shown([...earlier, last].join('\n'))).toContain(words);
});

test('each attacker in a phase counts once against the defense', async () => {
  const attacks = ['Orc 1', 'Orc 2', 'Orc 1', 'Orc 3'].map((orc) => `${orc} attacks Brad, rolled 2 5 2 2`);
  const lines = await evening().roll(['initiative Brad, 3 Orc', ...attacks].join('\n'));
  const penalties = lines.slice(1).map(({ report }) => /(−\d) several/.exec(String(report.steps))?.[1]);
  expect(penalties).toEqual([undefined, '−2', undefined, '−4']);
});

test('bleeding and poison count the time waited since the wound, and no fight', () =>
  checkLines(
    `
    wait 9 minutes
    Guard suffers strength 3 slash, rolled 2      // → Guard takes 2 wounds
    Viper attacks Mira, no defense, rolled 2 5 3  // → Hit. Mira takes no wounds
    initiative Guard, Mira
    next, 40 times
    wait 1 minute                                 // ✗ Time does not pass within a fight
    end fight
    wait 9 minutes                                // → Time passes: 9 minutes
    wait 1 minute, rolled 2 2                     // → Time passes: 1 minute. Guard has 3 wounds. Mira has 2 wounds`,
    evening(),
  ));

test('creatures', () =>
  checkLines(
    `
    Zombie suffers strength 9 poison              // → Zombie takes no wounds
    Zombie suffers strength 3 slash, rolled 3 2   // → Zombie takes 3 wounds
    Troll takes 8 wounds
    Troll rests 3 days                            // → Troll heals 6 wounds, and has 2 left
    Troll moves                                   // → Troll moves up to 4 m`,
    evening(),
  ));

test('weapons that are too much for their owner', () =>
  checkLines(
    `
    Weakling attacks Orc with bow                 // ✗ Bow needs STR 3, and Weakling has 2.
    initiative Weakling, Orc
    Weakling attacks Orc at 10m, rolled 1 2       // → Miss
    Weakling loads                                // → Weakling loads Heavy crossbow, which takes 5 phases
    next
    next
    Weakling loads                                // → Weakling is still loading Heavy crossbow, for 4 more phases
    Brad attacks Weakling, parry                  // ✗ nothing in hand that can parry
    Brad attacks Mira, parry with crossbow        // ✗ no Crossbow in hand`,
    evening(),
  ));

test('an archer with nothing else keeps loading, however hard pressed', async () => {
  expect(await evening().shown('fight Sniper vs Post')).not.toContain('Sniper attacks Post with Fist');
});

test('by the house rule both sides roll an opposed test, each their own die', () =>
  checkLines(
    `
    Brad tests STR vs Orc.STR, rolled 3 for Orc, rolled 4 for Brad   // → Success, 8
    Brad tests STR vs Orc.STR, rolled 4 4                            // → Failure, 8`,
    new Evening({ 'rollbook.json': '{ "rip": { "houseRules": { "opposedBothRoll": true } } }' }),
  ));

test.each([
  ['Mira shoots Orc', 'No verb is known'],
  ['Brad tests Stealth vs Orc', "Say which of Orc's figures"],
  ['party is Brad and Mira', 'Put commas between names.'],
])('%s is told what to write', async (line, advice) => {
  expect(await evening().refusal(line)).toContain(advice);
});

test.each(['Armor 2', 'Natural armor 2', 'Large', 'Immune to poison'])(
  '%s under Special is not passed over',
  async (line) => {
    const { campaign } = new Evening({ 'beast.rip': extra('Beast', 'Special:', line) });
    expect(await campaign.codes('beast.rip')).toEqual(['unknown-name']);
  },
);
