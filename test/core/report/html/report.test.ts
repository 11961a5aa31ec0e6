import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reportsHtml } from '../../../../server/src/core/report/html/report.ts';
import type { Chart, Report } from '../../../../server/src/core/report/report.ts';

function page(...reports: Report[]): string {
  return reportsHtml(reports).source;
}

function labels(source: string): string[] {
  return [...source.matchAll(/aria-label="([^"]*)"/g)].map(([, label = '']) => label);
}

function odds(
  line: string,
  points: [number, number, number][],
  more: { of?: string; step?: number } = {},
): Report {
  return { line, outcome: 'odds', charts: [{ kind: 'distribution', of: 'Total', points, ...more }] };
}

const D2 = odds('odds d2', [
  [1, 0.5, 1],
  [2, 0.5, 0.5],
]);
const D2_PLUS_1 = odds('odds d2+1', [
  [2, 0.5, 1],
  [3, 0.5, 0.5],
]);

describe('a report as HTML', () => {
  it('draws every die, and strikes those that did not count', () => {
    const source = page({
      outcome: '10',
      steps: [['', { d: 6, f: [6, 1, 4], x: [1] }, '+', { d: 'F', f: [-1] }]],
    });
    expect(labels(source)).toEqual(['d6: 6', 'd6: 1, not counted', 'd6: 4', 'dF: −1']);
    expect(source.match(/rb-dropped/g)).toHaveLength(1);
  });

  it('folds a folded part behind its outcome, unless there is nothing to open', () => {
    const parts: Report[] = [
      { outcome: 'Phase 1', folded: true, steps: [['Hit', '7']] },
      { outcome: 'Phase 2', folded: true },
    ];
    expect(page({ outcome: 'Won', parts }).match(/<summary.*?<\/summary>/g)).toEqual([
      expect.stringContaining('Phase 1'),
    ]);
  });

  it('keeps any text as text, wherever it stands', () => {
    const everywhere = (text: string): string => {
      const charts: Chart[] = [
        { kind: 'distribution', of: text, points: [[1, 1, 1]] },
        { kind: 'outcomes', shares: [[text, 1]] },
        { kind: 'balance', foe: text, points: [[1, 1, 0]] },
      ];
      const report: Report = {
        line: text,
        outcome: text,
        steps: [[text, text]],
        charts,
        grid: [[text], [text]],
      };
      return page({ ...report, parts: [report] }, report).replace(/[^<>"']/g, '');
    };
    const unit = fc.constantFrom('<', '>', '"', "'", '&', '<script>', '"><img', '`', 'a', ' ');
    fc.assert(
      fc.property(fc.string({ unit, minLength: 1 }), (text) => everywhere(text) === everywhere('a')),
      { seed: 1 },
    );
  });
});

describe('charts, as a screen reader hears them', () => {
  const cases: [string, Report[], string[]][] = [
    [
      'a distribution',
      [D2],
      ['Total: the chance of each value', 'Total 1: 50.0%, at least 100%', 'Total 2: 50.0%, at least 50.0%'],
    ],
    [
      'two lines of one cell share a chart',
      [D2, D2_PLUS_1],
      [
        'Total: the chance of each value',
        'd2 → 1: 50.0%, at least 100%',
        'd2 → 2: 50.0%, at least 50.0% · d2+1 → 2: 50.0%, at least 100%',
        'd2+1 → 3: 50.0%, at least 50.0%',
      ],
    ],
    [
      'totals and wounds do not',
      [odds('odds 1', [[1, 1, 1]]), odds('odds A attacks B', [[0, 1, 1]], { of: 'Wounds' })],
      [
        'Total: the chance of each value',
        'Total 1: 100%, at least 100%',
        'Wounds: the chance of each value',
        'Wounds 0: 100%, at least 100%',
      ],
    ],
    [
      'a bar of several values',
      [odds('odds d10', [[1, 1, 1]], { step: 10 })],
      ['Total: the chance of each value', 'Total 1 to 10: 100%, at least 100%'],
    ],
    [
      'outcomes',
      [
        {
          outcome: '',
          charts: [
            {
              kind: 'outcomes',
              shares: [
                ['win', 0.75],
                ['lose', 0.25],
              ],
            },
          ],
        },
      ],
      ['Outcomes: win 75.0%, lose 25.0%'],
    ],
    [
      'a balance curve',
      [{ outcome: '', charts: [{ kind: 'balance', foe: 'Orc', points: [[1, 0.9, 0.05]] }] }],
      [
        'The chance to win and the risk of a death, by the number of Orc',
        'Against 1 Orc: 90.0% to win, 5.0% risk of a death',
      ],
    ],
  ];

  it.each(cases)('%s', (_, reports, heard) => {
    expect(labels(page(...reports))).toEqual(heard);
    expect(page(...reports)).not.toMatch(/NaN|Infinity/);
  });
});
