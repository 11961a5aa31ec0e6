import * as v from 'valibot';
import { reportSchema } from '../report/report.ts';

export const RESULT_VERSION = 1;

const finite = v.pipe(v.number(), v.finite());
const names = v.array(v.string());

/** The value of one field of a character's status. */
const fieldSchema = v.union([finite, v.string(), v.boolean(), names]);

const conditionSchema = v.strictObject({
  name: v.string(),
  modifier: finite,
  /** The reading of the clock at which it ends. Without one it lasts until it is lifted. */
  until: v.optional(finite),
});

const characterChangeSchema = v.strictObject({
  who: v.string(),
  /** For a numbered copy, the name of its sheet. */
  of: v.optional(v.string()),
  /** Differences, so that taking one result back leaves the others right. */
  add: v.optional(v.record(v.string(), finite)),
  set: v.optional(v.record(v.string(), fieldSchema)),
  /** The copy was made by this result. */
  made: v.optional(v.literal(true)),
  /** Whether they are on stage afterwards. */
  present: v.optional(v.boolean()),
  gains: v.optional(v.array(conditionSchema)),
  loses: v.optional(names),
});

const fightSchema = v.strictObject({ order: names, turn: v.string(), phase: finite });

const changesSchema = v.strictObject({
  characters: v.optional(v.array(characterChangeSchema)),
  values: v.optional(v.array(v.tuple([v.string(), finite]))),
  party: v.optional(names),
  /** `null` ends the fight. */
  fight: v.optional(v.nullable(fightSchema)),
  /** How far the clock moved, in phases. */
  time: v.optional(finite),
  /** Who failed the last test, for `failed` and `passed`. */
  tested: v.optional(v.strictObject({ passed: names, failed: names })),
});

export const resultSchema = v.strictObject({
  v: v.literal(RESULT_VERSION),
  /** Stays the same when the result is copied or corrected, so that it counts once. */
  id: v.pipe(v.string(), v.regex(/^[0-9a-z]{1,32}$/)),
  /** Its place in the order of play, from 1. */
  place: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  seed: v.string(),
  /** An act of play is kept when its cell runs again. Any other result is replaced. */
  act: v.optional(v.literal(true)),
  changes: v.optional(changesSchema),
  /** The characters and values whose state it depended on. */
  read: v.optional(names),
  /** The faces that players gave when asked, for rolling it again. */
  answers: v.optional(v.array(finite)),
  /** One for each roll line of the cell. */
  reports: v.array(reportSchema),
});

export type Field = v.InferOutput<typeof fieldSchema>;
export type Condition = v.InferOutput<typeof conditionSchema>;
export type CharacterChange = v.InferOutput<typeof characterChangeSchema>;
export type Fight = v.InferOutput<typeof fightSchema>;
export type Changes = v.InferOutput<typeof changesSchema>;

/** One run of one cell, as it is saved in the adventure. */
export type Result = v.InferOutput<typeof resultSchema>;
