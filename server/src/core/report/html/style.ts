import { CHART_STYLE } from './chart-style.ts';
import { OUTLINES } from './dice.ts';

/** Light unless VS Code says otherwise, which suits paper. Every color keeps 4.5:1 against its page. */
const PALETTE = `
body {
  --rb-green: #1a7f37; --rb-yellow: #8f6c00; --rb-orange: #bc4c00; --rb-red: #c4162a;
  --rb-blue: #0b63c5; --rb-purple: #8250df; --rb-teal: #0b7a80; --rb-pink: #bf3989;
  --rb-muted: #5f6670; --rb-rule: #8885; --rb-wash: #8882;
}
body.vscode-dark, body.vscode-high-contrast:where(:not(.vscode-high-contrast-light)) {
  --rb-green: #62c174; --rb-yellow: #dfc04f; --rb-orange: #f0984e; --rb-red: #ff7078;
  --rb-blue: #62aeff; --rb-purple: #be9bff; --rb-teal: #4cc8cc; --rb-pink: #f58cc6;
  --rb-muted: #9ba1a9;
}
body.vscode-high-contrast, body.vscode-high-contrast-light {
  --rb-muted: var(--vscode-foreground); --rb-rule: var(--vscode-contrastBorder);
}`;

const REPORTS = `
.rb-reports { line-height: 1.5; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; print-color-adjust: exact; }
.rb-plain { --rb-color: var(--rb-rule); --rb-ink: currentColor; }
.rb-even { --rb-color: #8a9099; }
.rb-hurt { --rb-color: #dcb52e; }
.rb-good { --rb-color: var(--rb-green); --rb-ink: var(--rb-green); }
.rb-bad { --rb-color: var(--rb-orange); --rb-ink: var(--rb-orange); }
.rb-grave { --rb-color: var(--rb-red); --rb-ink: var(--rb-red); }
.rb-reports > .rb-report { border-left: 3px solid var(--rb-color); padding: 1px 0 2px 10px; }
.rb-reports > * + .rb-report { margin-top: 7px; }
.rb-reports > .rb-chart { margin-left: 13px; }
.rb-report .rb-report { margin-top: 2px; }
.rb-report .rb-report > :not(.rb-head) { margin-left: 1.1em; }
.rb-report .rb-brief { display: flex; flex-wrap: wrap; align-items: baseline; margin-top: 0; }
.rb-report .rb-brief > .rb-head { min-width: 2.2em; }
.rb-report .rb-brief > .rb-steps { margin-left: 0; grid-template-columns: auto 1fr; }
.rb-outcome { color: var(--rb-ink); font-weight: 600; margin-right: .7em; }
.rb-reports > .rb-report > .rb-head > .rb-outcome { font-size: 1.15em; }
.rb-report .rb-report .rb-outcome { font-weight: 500; }
.rb-line { display: inline-block; color: var(--rb-muted); font: .88em var(--vscode-editor-font-family, monospace); }
.rb-reports summary { cursor: pointer; width: fit-content; }
.rb-reports summary::marker { color: var(--rb-muted); font-size: .85em; }
.rb-reports :focus-visible { outline: 1px solid var(--vscode-focusBorder, var(--rb-blue)); outline-offset: 1px; }
.rb-steps { display: grid; grid-template-columns: fit-content(35%) 1fr; align-items: baseline; line-height: 1.85; }
.rb-label { grid-column: 1; color: var(--rb-muted); padding-right: .9em; }
.rb-parts { grid-column: 1 / -1; max-height: 15em; overflow-y: auto; }
.rb-label + .rb-parts { grid-column: 2; }
.rb-scroll { overflow-x: auto; }
.rb-reports .rb-grid { border-collapse: collapse; margin: 3px 0; width: auto; overflow-wrap: normal; }
.rb-reports .rb-grid :is(thead, tr, th) { background: none; }
.rb-reports .rb-grid :is(th, td) { border: 0; padding: 1px 1.4em 1px 0; text-align: left; vertical-align: baseline; }
.rb-reports .rb-grid :is(th, td):last-child { padding-right: 0; }
.rb-reports .rb-grid th { color: var(--rb-muted); font-weight: 400; font-size: .9em; border-bottom: 1px solid var(--rb-rule); }
.rb-reports .rb-grid tr + tr td { border-top: 1px solid var(--rb-wash); }
.rb-reports .rb-grid .rb-figures { text-align: right; }
@media print { .rb-parts { max-height: none; } }`;

const DICE = `
.rb-die {
  position: relative; display: inline-block; box-sizing: border-box; text-align: center; white-space: nowrap;
  font-size: .92em; font-weight: 600; cursor: default;
}
.rb-box {
  min-width: 1.6em; padding: 0 .25em; line-height: 1.44em; border-radius: .32em;
  border: 1px solid color-mix(in srgb, currentColor 70%, transparent);
  background: color-mix(in srgb, currentColor 10%, transparent);
}
.rb-shaped { width: 1.95em; line-height: 1.95em; }
.rb-shaped::before {
  content: ''; position: absolute; inset: 0; background: currentColor; forced-color-adjust: preserve-parent-color;
  mask: var(--rb-outline) center / contain no-repeat;
}
.rb-d4::before { top: -.2em; bottom: .2em; }
.rb-highest { color: var(--rb-blue); }
.rb-dropped { color: var(--rb-muted); font-weight: 400; }
.rb-box.rb-dropped { background: none; border-style: dashed; }
.rb-shaped.rb-dropped::before { opacity: .6; }
.rb-dropped::after {
  content: ''; position: absolute; left: -4%; right: -4%; top: 50%; border-top: 1px solid; transform: rotate(-35deg);
}`;

function outlineStyle([sides, points]: readonly [number, string]): string {
  const polygon = `<polygon points="${points}" fill-opacity=".1" stroke="black" stroke-opacity=".7" stroke-linejoin="round"/>`;
  const image = encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${polygon}</svg>`,
  );
  return `.rb-d${sides} { --rb-outline: url("data:image/svg+xml,${image}"); }`;
}

/** The style sheet for `reportsHtml`. */
export const REPORT_STYLE = [PALETTE, REPORTS, DICE, ...[...OUTLINES].map(outlineStyle), CHART_STYLE].join(
  '\n',
);
