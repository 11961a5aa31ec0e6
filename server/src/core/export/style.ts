const TYPE = `
:root {
  --ink: #241d16; --faint: #675b4c; --red: #7b2418; --gold: #b08d3f; --paper: #fdfaf2; --wash: #f3ead3;
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, "Book Antiqua", "Noto Serif", Georgia, serif;
  --sans: "Gill Sans", "Segoe UI", "Noto Sans", Helvetica, Arial, sans-serif;
  color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact;
}
body { margin: 0; background: #ddd5c3; }
main {
  box-sizing: border-box; max-width: 50em; margin: 0 auto; padding: 3em clamp(1em, 6vw, 4em);
  color: var(--ink); background: var(--paper); font: 17px / 1.5 var(--serif); overflow-wrap: break-word;
}
h1, h2, h3, h4, h5, h6, caption { margin: 1.2em 0 .3em; color: var(--red); line-height: 1.2; break-after: avoid; }
h1, h2 { font-variant: small-caps; border-bottom: 1.5px solid var(--gold); padding-bottom: .1em; }
h2 { font-size: 1.5em; }
h3 { font-size: 1.2em; }
h4, h5, h6, caption { font-size: 1em; font-weight: 700; text-align: left; }
.title { margin: 0 0 .6em; padding: .45em 0; border-block: 4px double var(--gold); font-size: 2.5em; text-align: center; }
p, ul, ol { margin: 0 0 .65em; orphans: 2; widows: 2; }
ul, ol { padding-left: 1.3em; }
li::marker { color: var(--red); }
main a { color: var(--red); }
hr { margin: 1.2em 30%; border: 0; border-top: 1px solid var(--gold); }
mark { padding: 0 .1em; color: inherit; background: #f5df91; }
li > :is(ul, ol) { margin-bottom: 0; }
ul > .task { margin-left: -1.3em; padding-left: 1.3em; text-indent: -1.2em; list-style: none; }
.task > :not(p:first-child) { text-indent: 0; }
.footnote-ref { font-size: .72em; line-height: 0; }
.footnote-ref a, .footnote-backref { text-decoration: none; }
.footnotes-sep { margin: 1.2em 70% .5em 0; break-after: avoid; }
.footnotes { font-size: .86em; }
.footnotes p { margin-bottom: .25em; }
.footnotes ol { margin-bottom: 0; padding-left: 1.8em; }
.handout .footnote-backref, .footnote-backref + .footnote-backref { display: none; }
code { font-size: .88em; }
pre { padding: .5em .8em; background: var(--wash); white-space: pre-wrap; }
footer { margin-top: 2em; color: var(--faint); font-size: .8em; font-style: italic; text-align: center; }
nav { margin-bottom: 1.3em; padding-bottom: .8em; border-bottom: 1px solid var(--gold); font-size: .9em; }
nav b { display: block; margin-bottom: .3em; color: var(--red); font-variant: small-caps; font-size: 1.2em; text-align: center; }
nav ul { columns: 11em 3; margin: 0; padding: 0; list-style: none; }
nav a[href] { color: inherit; text-decoration: none; }
nav a:hover { text-decoration: underline; }
nav .chapter { font-weight: 700; }
nav .scene { padding-left: 1em; }
.figure { display: block; margin: .7em 0; text-align: center; break-inside: avoid; }
.figure img { display: block; max-width: 100%; margin: 0 auto .3em; }
.caption { color: var(--faint); font-size: .88em; font-style: italic; }`;

const BOXES = `
table { width: 100%; margin: .4em 0 .9em; border-collapse: collapse; font: .86em / 1.35 var(--sans); }
th, td { padding: .25em .55em; text-align: left; vertical-align: baseline; }
th { color: var(--red); border-bottom: 1px solid var(--gold); }
td:first-child { min-width: 2.2em; }
tr { break-inside: avoid; }
tbody tr:nth-child(odd) { background: var(--wash); }
caption { font: 700 1.16em var(--serif); }
blockquote { margin: .8em 0; padding: 0 1em; border-left: 2px solid var(--gold); }
blockquote > :last-child, .handout > :last-child { margin-bottom: 0; }
.rb-boxed { padding: .55em .9em .7em; break-inside: avoid; }
.rb-boxed-title { margin: 0 0 .2em; color: var(--red); font: 700 .72em / 1.5 var(--sans); letter-spacing: .07em; text-transform: uppercase; }
.rb-read { border: solid var(--red); border-width: 0 3px; background: var(--wash); }
.rb-callout { border: 1px solid var(--gold); border-left-width: 3px; }
.rb-callout:is([data-callout=warning], [data-callout=caution], [data-callout=attention], [data-callout=danger]) {
  border-color: var(--red); background: #fbeae4;
}
.rb-handout { border: 1px dashed var(--faint); background: #fff; }
.handout { margin-top: 1.6em; padding: 1.2em 2em 1.6em; border: 1px dashed var(--faint); background: #fff; font-size: 1.12em; break-inside: avoid; }
.handout > h2:first-child { margin: 0 0 .7em; font-size: 1.3em; text-align: center; }
.said { font: 600 .9em var(--sans); }
.odds { color: var(--red); font: .86em var(--sans); }
.remark { color: var(--faint); font-size: .92em; font-style: italic; }
.rolls { margin: .7em 0; padding-left: .8em; border-left: 3px solid var(--gold); break-inside: avoid; }
.roll { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: .8em; padding: .12em 0; break-inside: avoid; }
.roll .rb-reports { flex: 100%; min-width: 0; font: .75em / 1.4 var(--sans); }
.roll .rb-reports > .rb-report { padding: 0; border: 0; }
.roll .rb-outcome { color: var(--red); font-weight: 400; }`;

const STAT_BLOCKS = `
.stat-block {
  margin: .9em 0; padding: .55em .85em .6em; border-block: 3px solid var(--red); background: var(--wash);
  font: .86em / 1.4 var(--sans); break-inside: avoid;
}
.stat-block header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; column-gap: 1em; }
.stat-block .name { min-width: 0; color: var(--red); font: small-caps 700 1.45em / 1.25 var(--serif); }
.stat-block .about { color: var(--faint); font-size: .9em; }
.abilities {
  display: flex; flex-wrap: wrap; gap: .1em .3em; margin: .3em 0 .45em; padding: .25em 0;
  border-block: 1px solid var(--gold); text-align: center;
}
.abilities > div { flex: auto; }
.abilities dt { color: var(--red); font-size: .78em; font-weight: 700; }
.abilities dd { margin: 0; font-size: 1.15em; line-height: 1.2; }
.stat-block p { margin: 0 0 .15em; padding-left: 1em; text-indent: -1em; }
.stat-block .item { display: inline-block; text-indent: 0; }
.stat-block b { color: var(--red); }
.stat-block .aside { white-space: pre-line; }
.stat-block .rb-scroll { overflow-x: auto; }
.stat-block table { margin: .3em 0 .45em; font-size: .95em; }
.stat-block tbody tr { background: none; }
.stat-block :is(th, td) { padding: .08em .7em .08em 0; }
.stat-block th { font-size: .9em; white-space: nowrap; }
.stat-block .rb-figures { text-align: center; }`;

const PAPER = `
@page { margin: 16mm 15mm 18mm; @bottom-center { content: counter(page); color: #675b4c; font: 9pt Georgia, serif; } }
@media print {
  body, main { background: none; }
  main { max-width: none; padding: 0; font-size: 9.5pt; line-height: 1.4; }
  .footnote-backref { display: none; }
  .leaves { font-size: 10.5pt; }
  .text { columns: 2; column-gap: 7mm; }
  .text > :first-child, .text > p:has(> .figure:only-child) + * { margin-top: 0; }
  .text table { break-inside: avoid; }
  .text > p:has(> .figure:only-child), .text > :is(h1, h2, h3):has(+ p > .figure:only-child) { column-span: all; }
  .figure img { max-height: 200mm; }
  .sheets { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 5mm 7mm; }
  .sheets .stat-block { margin: 0; }
  .sheets .stat-block:only-child { grid-column: 1 / -1; font-size: 1em; }
  .appendix { break-inside: avoid; }
  .appendix h2 { margin-bottom: .6em; }
  .sheets:has(.stat-block) + .handout { break-before: page; margin-top: 0; }
}`;

/** One look for the screen and for paper, in fonts that the reader already has. */
export const PAGE_STYLE = `${TYPE}${BOXES}${STAT_BLOCKS}${PAPER}\n`;
