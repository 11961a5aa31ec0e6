import type { ActivationFunction } from 'vscode-notebook-renderer';
import { REPORT_STYLE } from '../../../server/src/core/report/html/style.ts';
import type { FromResults, Mark, Marks } from './messages.ts';
import css from './results.css' with { type: 'text' };
import { marksHtml, resultsHtml } from './results-html.ts';

export const activate: ActivationFunction = (context) => {
  const post = (message: FromResults): void => context.postMessage?.(message);
  let marks = new Map<string, Mark[]>();

  function showMarks(within: ParentNode): void {
    for (const holder of within.querySelectorAll<HTMLElement>('.rb-marks[data-id]')) {
      holder.innerHTML = marksHtml(marks.get(holder.dataset.id ?? '') ?? []).source;
    }
  }

  function press(event: MouseEvent): void {
    const button = event.target instanceof Element && event.target.closest<HTMLElement>('.rb-actions button');
    if (!button) return;
    const { action, id } = button.dataset;
    if (id && (action === 'takeBack' || action === 'correct')) post({ action, id });
  }

  document.head.append(Object.assign(document.createElement('style'), { textContent: REPORT_STYLE + css }));
  document.addEventListener('click', press);
  context.onDidReceiveMessage?.((all: Marks) => {
    marks = new Map();
    for (const mark of all) marks.set(mark.id, [...(marks.get(mark.id) ?? []), mark]);
    showMarks(document);
  });
  post({ action: 'marks' });

  return {
    renderOutputItem(item, element) {
      element.innerHTML = resultsHtml(item.json()).source;
      showMarks(element);
    },
  };
};
