import type { ChipPlace } from './messages.ts';

const CHIP = '.rb-chip[data-roll]';

/** Rolls a chip on a click, Enter or Space. */
export function listenToChips(roll: (cell: string, chip: ChipPlace) => void): void {
  onChip('click', false, (chip) => {
    const { cell = '', roll: text = '' } = chip.dataset;
    roll(cell, { text, nth: twinsOf(chip, chip.getRootNode()).indexOf(chip) });
  });
  // A double click would open the cell for editing.
  onChip('dblclick', true, (_, event) => event.stopPropagation());
  onChip('keydown', true, (chip, event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    keepFocusOn(chip);
    chip.click();
  });
}

function onChip<K extends keyof DocumentEventMap>(
  type: K,
  capture: boolean,
  handle: (chip: HTMLElement, event: DocumentEventMap[K]) => void,
): void {
  const listener = (event: DocumentEventMap[K]): void => {
    const chip = event.composedPath().find((target) => target instanceof HTMLElement && target.matches(CHIP));
    if (chip instanceof HTMLElement) handle(chip, event);
  };
  document.addEventListener(type, listener, capture);
}

/** The chips of a cell that have the same roll line as this one. */
function twinsOf(chip: HTMLElement, cell: Node): HTMLElement[] {
  const chips = cell instanceof ShadowRoot ? [...cell.querySelectorAll<HTMLElement>(CHIP)] : [];
  return chips.filter(({ dataset }) => dataset.roll === chip.dataset.roll);
}

const REDRAW_WAIT = 2000;

/** Writing a value draws the cell afresh, which would drop the keyboard's place in it. */
function keepFocusOn(chip: HTMLElement): void {
  const cell = chip.getRootNode();
  const nth = twinsOf(chip, cell).indexOf(chip);
  const observer = new MutationObserver(() => twinsOf(chip, cell)[nth]?.focus());
  observer.observe(cell, { childList: true, subtree: true });
  setTimeout(() => observer.disconnect(), REDRAW_WAIT);
}
