import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { adventureProse } from '../../../../server/src/core/report/html/prose.ts';

function render(text: string, applies = true): string {
  return adventureProse(new MarkdownIt(), { applies: () => applies })
    .render(text)
    .replaceAll('\n', '');
}

const TITLE = '<p class="rb-boxed-title">';

it.each([
  ['`roll: d4+1`', '<span class="rb-chip-roll">d4+1</span></span>'],
  ['`dice: d4 → 3`', '<span class="rb-chip-roll">d4</span> <span class="rb-chip-value">→ 3</span>'],
  ['`roll: "><img> → <b>`', '&#34;&#62;&#60;img&#62;</span> <span class="rb-chip-value">→ &#60;b&#62;'],
  ['`rolling`', '<code>rolling</code>'],
  ['> [!READ]\n> Mist.', `<blockquote class="rb-boxed rb-read">${TITLE}Read aloud</p><p>Mist.</p>`],
  ['> [!read] Mist.', `${TITLE}Read aloud</p><p>Mist.</p>`],
  ['> [!READ]\n>\n> Mist.', `${TITLE}Read aloud</p><p>Mist.</p>`],
  ['> [!HANDOUT] A *torn* map\n> North.', `${TITLE}Handout: A <em>torn</em> map</p><p>North.</p>`],
  ['- > [!HANDOUT]\n  > North.', `${TITLE}Handout</p><p>North.</p>`],
  ['> [!NOTE]\n> Plain.', '<blockquote><p>[!NOTE]Plain.</p>'],
])('renders %j', (text, expected) => {
  expect(render(text)).toContain(expected);
});

it('leaves other kinds of text alone', () => {
  const text = '> [!READ]\n> `roll: d6`';
  expect(render(text, false)).toBe(new MarkdownIt().render(text).replaceAll('\n', ''));
});
