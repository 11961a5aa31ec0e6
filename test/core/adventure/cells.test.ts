import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';

/** Fences are written ''' here, as backticks would need escaping. */
const md = (text: string): string => text.replaceAll("'", '`');
const shapes = (cells: readonly Cell[]) =>
  cells.map(({ language, text, results }) => [language, text, ...results]);
const fresh = (language: string, text: string, ...results: string[]): Cell => ({ language, text, results });
const RUNS = { seed: 7, numRuns: 1500 };

function saved(text: string, change: (cells: Cell[]) => Cell[] = (cells) => cells): string {
  const { cells, layout } = JSON.parse(JSON.stringify(splitCells(text)));
  return joinCells({ cells: change(cells), layout }).text;
}

const editing = (at: number, change: Partial<Cell>) => (cells: Cell[]) =>
  cells.map((cell, index) => (index === at ? { ...cell, ...change } : cell));

const line = fc.tuple(
  fc.constantFrom('', '', '', '', '  ', '    ', '\t', '> ', '>', '- ', '1. ', '> - '),
  fc.constantFrom(
    ...[
      '',
      '',
      '',
      'd6',
      'Some prose',
      '# Title',
      '---',
      'key: 1',
      '<!--',
      '-->',
      '<div>',
      '| a |',
      '|-|',
      '\0',
    ],
    ...[
      '```',
      '```',
      '```roll',
      '```roll',
      '```rip',
      '```result',
      '```js',
      '````roll',
      '````',
      '~~~roll',
      '~~~',
    ],
  ),
  fc.constantFrom('\n', '\n', '\n', '\r\n', '\r'),
);
const markdown = fc
  .tuple(
    fc.constantFrom('', '\uFEFF'),
    fc.array(line, { maxLength: 25, size: 'max' }),
    fc.constantFrom('', 'end', ' ', '```'),
  )
  .map(([mark, lines, end]) => mark + lines.flat().join('') + end);

describe('opening', () => {
  test.each([
    [
      'prose and fences',
      "# A\n\n'''roll\nd6\n'''\n\n'''RIP x\n# B\n'''\n",
      [
        ['markdown', '# A'],
        ['roll', 'd6'],
        ['rip', '# B'],
      ],
    ],
    ['results', "'''roll\nd6\n'''\n\n'''result\na\n'''\n'''result\nb\n'''", [['roll', 'd6', 'a', 'b']]],
    [
      'a fence in a list',
      "- a\n\n  '''roll\n  d6\n  '''\n",
      [
        ['markdown', '- a'],
        ['roll', 'd6'],
      ],
    ],
    [
      'a fence in a quote',
      '> a\n>\n> ~~~roll\n> d6\n> ~~~\n',
      [
        ['markdown', '> a'],
        ['roll', 'd6'],
      ],
    ],
    ['an unclosed fence', "'''roll\nd6\nd8", [['roll', 'd6\nd8']]],
    ['a quoted example', "''''md\n'''roll\n'''\n''''", [['markdown', md("''''md\n'''roll\n'''\n''''")]]],
    ['a fence in a comment', "<!--\n'''roll\n'''\n-->", [['markdown', md("<!--\n'''roll\n'''\n-->")]]],
    ['front matter', "---\na: |\n  '''roll\n---\nb", [['markdown', md("---\na: |\n  '''roll\n---\nb")]]],
    [
      'two blank lines',
      'a\n\nb\n\n\nc',
      [
        ['markdown', 'a\n\nb'],
        ['markdown', 'c'],
      ],
    ],
    [
      'a result that ran on',
      "'''roll\nd6\n'''\n'''result\na\n\nProse",
      [
        ['roll', 'd6'],
        ['markdown', md("'''result\na\n\nProse")],
      ],
    ],
  ])('%s', (_, text, cells) => {
    expect(shapes(splitCells(md(text)).cells)).toEqual(cells);
    expect(saved(md(text))).toBe(md(text));
  });

  test('and saving changes no byte', () => {
    fc.assert(
      fc.property(
        fc.oneof(markdown, markdown, fc.string({ unit: 'binary' })),
        (text) => saved(text) === text,
      ),
      RUNS,
    );
  });
});

describe('an edit changes only its own lines', () => {
  test.each([
    ['mixed line ends', '\uFEFFa\r\nb\nc\r\nd', editing(0, { text: 'A\nb\nc\nD' }), '\uFEFFA\r\nb\nc\r\nD'],
    ['a cell with CRLF', 'a\nb\n', editing(0, { text: 'a\r\nb' }), 'a\nb\n'],
    [
      'in a list',
      "1. '''roll\n   d6\n   '''\n",
      editing(0, { text: 'd6\n\nd8' }),
      "1. '''roll\n   d6\n\n   d8\n   '''\n",
    ],
    [
      'a result in a quote',
      '> ~~~roll\r\n> d6\r\n> ~~~',
      editing(0, { results: ['4'] }),
      "> ~~~roll\r\n> d6\r\n> ~~~\r\n>\r\n> '''result\r\n> 4\r\n> '''",
    ],
    [
      'a result under an unclosed fence',
      "'''roll\nd6\n",
      editing(0, { results: ['4'] }),
      "'''roll\nd6\n'''\n\n'''result\n4\n'''\n",
    ],
    [
      'a cleared result',
      "'''roll\n'''\n\n~~~result\na\n~~~\n~~~result\nb\n~~~\n",
      editing(0, { results: ['b'] }),
      "'''roll\n'''\n~~~result\nb\n~~~\n",
    ],
    ['a fence in a cell', "'''rip\na\n'''\n", editing(0, { text: 'a\n```' }), "''''rip\na\n'''\n''''\n"],
    ['prose made a roll', 'a\n\n\nd6\n', editing(1, { language: 'roll' }), "a\n\n'''roll\nd6\n'''\n"],
    ['a roll made prose', "'''roll\nd6\n'''\n", editing(0, { language: 'markdown' }), 'd6\n'],
    [
      'an unclosed fence in prose',
      "a\n\n'''roll\n'''\n",
      editing(0, { text: '~~~js' }),
      "~~~js\n~~~\n\n'''roll\n'''\n",
    ],
    [
      'an unclosed comment in prose',
      "a\n\n'''roll\n'''\n",
      editing(0, { text: '<!-- a' }),
      "<!-- a\n-->\n\n'''roll\n'''\n",
    ],
    [
      'a split cell',
      'a\nb\n',
      (cells: Cell[]) => [...editing(0, { text: 'a' })(cells), fresh('markdown', 'b')],
      'a\n\n\nb\n',
    ],
    [
      'a cell moved out of a list',
      "-   a\n\n    '''roll\n    d6\n    '''\n",
      (cells: Cell[]) => cells.toReversed(),
      "'''roll\nd6\n'''\n\n-   a\n",
    ],
  ])('%s', (_, text, change, expected) => {
    expect(saved(md(text), change)).toBe(md(expected));
  });
});

test('cells that were moved, copied or edited reopen with their text and results', () => {
  const typed = fc
    .array(line, { maxLength: 4 })
    .map((lines) => lines.map(([margin, text]) => margin + text.replace('\0', '')).join('\n'));
  const step = fc.tuple(fc.constantFrom('move', 'copy', 'edit', 'roll', 'delete'), fc.nat(), fc.nat(), typed);
  const property = fc.property(markdown, fc.array(step, { maxLength: 4 }), (text, steps) => {
    const notebook = splitCells(text);
    const cells = [...notebook.cells];
    for (const [action, from, to, typedText] of steps) {
      const [cell] = cells.splice(from % cells.length, action === 'copy' ? 0 : 1);
      if (action === 'copy') cells.splice(to % (cells.length + 1), 0, fresh('roll', typedText, 'copied'));
      if (!cell || action === 'delete') continue;
      const results = action === 'roll' && cell.language === 'roll' ? [...cell.results, 'new'] : cell.results;
      const at = (action === 'move' ? to : from) % (cells.length + 1);
      cells.splice(at, 0, { ...cell, results, text: action === 'edit' ? typedText : cell.text });
    }
    const joined = joinCells({ ...notebook, cells });
    const rolls = splitCells(joined.text).cells.filter(({ language }) => language === 'roll');
    for (const cell of cells.filter(({ language }) => language === 'roll')) {
      const reopened = rolls[joined.rollNumbers.get(cell) ?? -1];
      expect(reopened?.text).toBe(cell.text);
      expect(reopened?.results.slice(0, cell.results.length)).toEqual(cell.results);
    }
  });
  fc.assert(property, RUNS);
});

test('new cells reopen as the same cells', () => {
  const cells = [
    fresh('markdown', '- a'),
    fresh('markdown', '- b'),
    fresh('roll', '```\nd6', 'x'),
    fresh('streed', ''),
  ];
  expect(shapes(splitCells(joinCells({ cells }).text).cells)).toEqual(shapes(cells));
});
