/**
 * Brings the rows of a tree up to date in place, and gives those that changed; or nothing, if rows have
 * come, gone or moved. While VS Code redraws a whole tree, a row's buttons do not know whose they are.
 */
export function updateRows<Row extends { readonly id?: string }>(
  rows: readonly Row[],
  fresh: readonly Row[],
): Row[] | undefined {
  if (rows.length !== fresh.length || rows.some(({ id }, at) => id !== fresh[at]?.id)) return undefined;
  return rows.flatMap((row, at) =>
    JSON.stringify(row) === JSON.stringify(fresh[at]) ? [] : Object.assign(row, fresh[at]),
  );
}
