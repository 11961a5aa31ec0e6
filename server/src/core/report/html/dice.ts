import { figure } from '../numbers.ts';
import type { Thrown } from '../report.ts';
import { type Content, html, spaced } from './markup.ts';

/** The outline of each die that is not drawn as a box, as a polygon in a square of 24. */
export const OUTLINES: ReadonlyMap<number, string> = new Map([
  [4, '12,.8 23.4,21.5 .6,21.5'],
  [8, '12,.6 23.4,12 12,23.4 .6,12'],
  [10, '12,.6 22.8,10 22.8,15 12,23.4 1.2,15 1.2,10'],
  [12, '12,.8 23.2,9 19,22.4 5,22.4 .8,9'],
  [20, '12,.6 22.4,6.3 22.4,17.7 12,23.4 1.6,17.7 1.6,6.3'],
]);

export function diceHtml({ d: sides, f: faces, x = [] }: Thrown): Content {
  const dropped = new Set(x);
  return spaced(faces.map((face, index) => dieHtml(sides, face, dropped.has(index))));
}

function dieHtml(sides: Thrown['d'], face: number, dropped: boolean): Content {
  const shape = sides !== 'F' && OUTLINES.has(sides) ? `rb-shaped rb-d${sides}` : 'rb-box';
  const shown = sides === 'F' ? fudgeFace(face) : figure(face);
  const label = `d${sides}: ${figure(face)}${dropped ? ', not counted' : ''}`;
  const mood = dropped ? ' rb-dropped' : face === sides && ' rb-highest';
  return html`<span class="rb-die ${shape}${mood}" role="img" aria-label="${label}" title="${label}">${shown}</span>`;
}

function fudgeFace(face: number): string {
  if (face === 0) return '0';
  return face > 0 ? '+' : '−';
}
