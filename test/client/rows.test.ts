import { expect, test } from 'vitest';
import { updateRows } from '../../client/src/views/rows.ts';

const row = (id: string, wounds = 0) => ({ id, wounds });

test('a row that changes stays the same object, and is the only one to redraw', () => {
  const rows = [row('Brad'), row('Mira')];
  const updated = updateRows(rows, [row('Brad'), row('Mira', 2)]);
  expect(updated).toEqual([row('Mira', 2)]);
  expect(updated?.[0]).toBe(rows[1]);
});

test.each([[['Mira', 'Brad']], [['Brad']], [['Brad', 'Mira', 'Orc']]])('%j needs a new tree', (ids) => {
  const fresh = ids.map((id) => row(id));
  expect(updateRows([row('Brad'), row('Mira')], fresh)).toBeUndefined();
});
