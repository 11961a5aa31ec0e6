import { Service } from '../../server/src/service/service.ts';

const CAST = ['Brad', 'Mira', 'Orc'].map((name) => `# ${name}\nBudget: none\nGear: Sword\n`).join('\n');

/** Each has two results, and 16 lines or so. */
function room(number: number): string {
  const table = `| d6 | Find |\n|---|---|\n| 1-4 | Dust |\n| 5-6 | \`roll: 2d6\` coins |\n\n`;
  return [
    `## Room ${number}\n\nA damp hall with \`roll: d4+${number}\` rats.\n\n${number % 10 === 0 ? table : ''}`,
    `\`\`\`roll\nBrad tests AWR -${number % 3}  // door ${number}\n\`\`\`\n`,
    `\`\`\`roll\nOrc has ${number % 4} wounds  // room ${number}\n\`\`\`\n\n`,
  ].join('');
}

/** An adventure that has been played through, with so many saved results. */
export async function playedAdventure(results: number): Promise<string> {
  const rooms = Array.from({ length: results / 2 }, (_, at) => room(at + 1));
  const text = `# The long dark\n\n\`\`\`roll\nNobody tests AWR\n\`\`\`\n\n\`\`\`rip\n${CAST}\`\`\`\n\n${rooms.join('')}`;
  const service = new Service({
    readFile: async () => undefined,
    readFolder: async () => undefined,
    leadsOutside: async () => false,
    breathe: async () => {},
  });
  const playable = text.replace('Nobody', 'Mira');
  const played = await service.runUnrolled({ uri: 'untitled:long', text: playable }, 'bench', {
    ask: async () => undefined,
  });
  return played.text.replace('Mira tests', 'Nobody tests');
}
