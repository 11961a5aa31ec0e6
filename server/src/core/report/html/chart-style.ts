const SERIES = ['blue', 'orange', 'teal', 'purple', 'yellow', 'pink'] as const;

export const SERIES_COLORS = SERIES.length;

export const CHART_STYLE = `
${SERIES.map((color, index) => `.rb-series-${index} { --rb-color: var(--rb-${color}); }`).join('\n')}
.rb-chart { margin: 6px 0 2px; max-width: 54em; break-inside: avoid; }
.rb-legend { font-size: .92em; }
.rb-key { display: inline-block; margin-right: 1em; }
.rb-key::before {
  content: ''; display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 2px;
  background: var(--rb-color);
}
.rb-outcomes { max-width: 36em; }
.rb-shares { display: flex; gap: 2px; height: 12px; margin-bottom: 3px; border-radius: 4px; overflow: hidden; }
.rb-shares > span { min-width: 2px; background: var(--rb-color); }

.rb-plot {
  --rb-row: 1.5em; --rb-below: calc(var(--rb-rows) * var(--rb-row) + 2px); --rb-above: 2.9em;
  display: flex; margin: 0; padding-right: 1.4em; font-size: .85em; white-space: nowrap;
}
.rb-captions { flex: none; align-self: end; max-width: 10em; padding-right: 1.3em; }
.rb-captions > span, .rb-printed > span { display: block; height: var(--rb-row); color: var(--rb-color); }
.rb-captions > span { overflow: hidden; text-overflow: ellipsis; }
.rb-plot .rb-axis { color: inherit; font-weight: 600; }
.rb-area {
  position: relative; flex: 0 1 max(var(--rb-width), 24em); min-width: min(var(--rb-width), 46em);
  height: calc(var(--rb-above) + 7.5em + var(--rb-below));
}
.rb-drawing { position: absolute; inset: var(--rb-above) 0 var(--rb-below); border-bottom: 1px solid var(--rb-rule); }
.rb-bar {
  position: absolute; bottom: 0; min-width: 1px; min-height: 1px; border-radius: 2px 2px 0 0;
  background: color-mix(in srgb, var(--rb-color) 85%, transparent);
}
.rb-bar > span { position: absolute; bottom: 100%; left: 50%; translate: -50%; color: var(--rb-muted); font-size: .92em; }
.rb-level {
  position: absolute; left: 0; right: 0; height: 0; border-top: 1px dotted var(--rb-rule);
  color: var(--rb-muted); font-size: .9em; line-height: 0; text-indent: -3.3em;
}
.rb-curve { position: absolute; width: 100%; height: 100%; overflow: visible; }
.rb-curve polyline { fill: none; stroke: var(--rb-color); stroke-width: 2; vector-effect: non-scaling-stroke; }
.rb-curve.rb-series-1 polyline { stroke-dasharray: 5 3; }
.rb-dot { position: absolute; width: 7px; height: 7px; translate: -50% 50%; border-radius: 50%; background: var(--rb-color); }
.rb-stop { position: absolute; top: 1.5em; bottom: 0; min-width: 3px; border-radius: 3px; }
.rb-stop input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; }
.rb-printed { position: absolute; bottom: 0; left: 50%; translate: -50%; text-align: center; pointer-events: none; }
.rb-stop:hover, .rb-stop:focus-within { background: var(--rb-wash); }
.rb-stop:has(:focus-visible) { outline: 1px solid var(--vscode-focusBorder, var(--rb-blue)); outline-offset: -1px; }
.rb-reading { display: none; position: absolute; top: 0; left: 0; font-weight: 600; pointer-events: none; }
.rb-stop:hover + .rb-reading, .rb-area:not(:has(.rb-stop:hover)) .rb-stop:focus-within + .rb-reading { display: block; }
.rb-table { font-size: .92em; }
.rb-table > summary { color: var(--rb-muted); font-size: .92em; }
.rb-bar, .rb-dot, .rb-shares, .rb-key::before { forced-color-adjust: none; }
@media print { .rb-table:not([open]) { display: none; } }`;
