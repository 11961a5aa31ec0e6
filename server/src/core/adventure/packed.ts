import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import type { Report } from '../report/report.ts';

// The log of a fight says the same few things over and over, and packs to a quarter of its length.

/** Up to here, as for any single attack, reports stay JSON that a person can read and mend. */
const LONGEST_PLAIN = 1000;

/** `bytes` is stated so that no file can unpack to more than a file may hold. */
const packedSchema = v.strictObject({
  bytes: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.fileBytes)),
  deflated: v.string(),
});

const holdsPacked = v.object({ reports: packedSchema });

export function packed(reports: readonly Report[]): readonly Report[] | v.InferOutput<typeof packedSchema> {
  const json = JSON.stringify(reports);
  if (json.length <= LONGEST_PLAIN) return reports;
  const bytes = strToU8(json);
  const deflated = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  return deflated.length < json.length && bytes.length <= LIMITS.fileBytes
    ? { bytes: bytes.length, deflated }
    : reports;
}

/** The data of a JSON line, with its reports as they were. It throws if they are damaged. */
export function unpacked(data: unknown): unknown {
  if (!v.is(holdsPacked, data)) return data;
  const { bytes, deflated } = data.reports;
  const json = inflateSync(strToU8(atob(deflated), true), { out: new Uint8Array(bytes) });
  return { ...data, reports: JSON.parse(strFromU8(json)) };
}
