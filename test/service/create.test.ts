import { describe, expect, test } from 'vitest';
import { games, newCampaign } from '../../server/src/service/features/create.ts';
import { extra, NOBODY, TestCampaign, uriOf } from './campaign.ts';
import { wordsOn } from './export/support.ts';

describe.each(games())('$title', ({ id, roles }) => {
  test('a new campaign is clean, and plays from top to bottom', async () => {
    for (let seed = 0; seed < 20; seed++) {
      const files = newCampaign({ game: id, title: 'The `roll: x` <!-- Files' }, String(seed));
      const campaign = new TestCampaign(Object.fromEntries(files.map(({ name, text }) => [name, text])));
      for (const { name } of files) expect(await campaign.diagnostics(name)).toEqual([]);
      const text = files[0]?.text.replace(/^odds fight.*/m, '$&, 5 samples') ?? '';
      const played = await campaign.service.runUnrolled(
        { uri: uriOf('first.adventure.md'), text },
        String(seed),
        NOBODY,
      );
      expect(played).toMatchObject({ findings: [], rolled: 3 });
    }
  });

  test.each(roles)("a new %s is legal by the campaign's settings", async (role) => {
    const path = `sub/a.${id}`;
    const campaign = new TestCampaign({
      'sub/rollbook.json': '{ "rip": { "budget": 30 }, "streed": { "attributePoints": 24 } }',
    });
    const sheet = await campaign.service.newCharacter({
      uri: uriOf(path),
      game: id,
      role,
      name: ' Åsa ',
      player: '$& Co',
    });
    expect(sheet).toMatch(/^# Åsa\nPlayer: \$& Co\n/);
    campaign.type(path, sheet);
    expect(await campaign.diagnostics(path)).toEqual([]);
  });
});

test('a new character never takes a name that is in use', async () => {
  const { service } = new TestCampaign({ 'a.rip': extra('Brad') });
  await expect(service.newCharacter({ game: 'rip', name: 'brad' })).rejects.toThrow(
    'already has a character named Brad',
  );
});

test('the preview shows each character as it is typed, with or without secrets', async () => {
  const campaign = new TestCampaign({ 'a.rip': '', 'b.rip': extra('Orc', 'Gear: Axe') });
  campaign.type('a.rip', extra('Brad', 'Secret: the heir') + extra('Chief', 'Like: Orc'));
  const { page, lines } = await campaign.service.statBlocks({ uri: uriOf('a.rip'), edition: 'gm' });
  expect(lines).toEqual([0, 3]);
  expect(wordsOn(page)).toMatch(/Brad .* the heir Chief .* Axe/);
  const open = await campaign.service.statBlocks({ uri: uriOf('a.rip'), edition: 'players' });
  expect(wordsOn(open.page)).toMatch(/Brad .* Chief .* Axe/);
  expect(open.page).not.toContain('the heir');
});
