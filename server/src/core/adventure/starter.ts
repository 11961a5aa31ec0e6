interface Opening {
  readonly title: string;
  readonly game: string;
  /** The name of one of the party. */
  readonly hero: string;
  /** The sheet of a character named Guard. */
  readonly foe: string;
}

const FENCE = '```';

export function withPlayer(sheet: string, player = ''): string {
  const name = onOneLine(player);
  return name ? sheet.replace('\n', () => `\nPlayer: ${name}\n`) : sheet;
}

/** A scene to write over, with one of each thing. It says only what every game understands. */
export function firstAdventure({ title, game, hero, foe }: Opening): string {
  return `# ${onOneLine(title).replace(/[\\`*_<[\]%&#]/g, '\\$&')}

Click a roll to roll it: \`roll: 2d6\`. Press ▷ beside a cell to run it. Double-click any text to make it your own. The party is in party.${game}.

## The locked door

> [!READ]
> The message said midnight, and to come alone. You have not come alone. Neither, by the sound of it, has whoever is behind the door.

The party has waited \`roll: d6*10\` minutes when something happens: \`roll: table Interruptions\`.

> [!HANDOUT] The message
> Midnight, at the old customs house. I know who sold you out.

### Interruptions

| d6 | What happens |
|---|---|
| 1–3 | The door opens by itself |
| 4–5 | Someone inside calls for help |
| 6 | \`roll: d4+1\` more people arrive, each with the same message |

## The guards

${FENCE}${game}
${foe}${FENCE}

See the odds before the dice fall:

${FENCE}roll
odds ${hero} attacks Guard
odds fight party vs 2 Guard
${FENCE}

Then play. Wounds carry on from cell to cell, and **Take Back** undoes a result.

${FENCE}roll
enter 2 Guard
initiative party, Guard
${FENCE}

${FENCE}roll
${hero} attacks Guard 1
status
${FENCE}
`;
}

function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
