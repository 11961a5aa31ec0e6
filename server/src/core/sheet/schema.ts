import * as v from 'valibot';
import type { Fault } from './findings.ts';

// The kinds of setting that games build their part of `rollbook.json` from.

export function wholeNumber(
  fallback: number,
  least: number,
  most: number,
  description: string,
): v.GenericSchema<number | undefined, number> {
  const message = `Write a whole number from ${least} to ${most}.`;
  const number = v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
    v.description(description),
  );
  return v.optional(number, fallback);
}

export function toggle(description: string): v.GenericSchema<boolean | undefined, boolean> {
  return v.optional(v.pipe(v.boolean('Write true or false.'), v.description(description)), false);
}

/** A list of entries in a sheet's own notation. `fault` says what is wrong with one, if anything is. */
export function entryList(
  description: string,
  example: string,
  fault: (entry: string) => string | undefined,
): v.GenericSchema<string[] | undefined, string[]> {
  const entry = v.pipe(
    v.string(`Write it as on a sheet, in quotes: "${example}".`),
    v.check(
      (text) => fault(text) === undefined,
      ({ input }) => `${fault(input)} For example: "${example}".`,
    ),
  );
  const list = v.array(entry, `Write a list, as in ["${example}"].`);
  return v.optional(v.pipe(list, v.description(`${description} For example: "${example}".`)), []);
}

export function group<Entries extends v.ObjectEntries>(
  description: string,
  entries: Entries,
): v.GenericSchema<unknown, Group<Entries>> {
  const object: v.GenericSchema<unknown, Group<Entries>> = v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value), NOT_A_GROUP),
    v.strictObject(entries, NOT_A_GROUP),
    v.description(description),
  );
  return v.optional(object, {});
}

type Group<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;

const NOT_A_GROUP = 'Write settings between { and }.';

/** Why an entry cannot define an item. Figures that differ from the book's are no fault: they replace them. */
export function definitionFault(faults: readonly Fault[], hasFigures: boolean): string | undefined {
  return (
    faults.find(({ severity }) => severity === 'error')?.message ??
    (hasFigures ? undefined : 'Give its figures in brackets.')
  );
}
