import * as v from 'valibot';

// A report is what one roll line showed. It is saved with its result, hence the schemas and the
// short keys. Every string in it is plain text that may come from a user's file.

const integers = v.array(v.pipe(v.number(), v.integer()));

const thrownSchema = v.object({
  /** The sides of the dice, or `F` for Fudge dice, whose faces are −1, 0 and 1. */
  d: v.union([v.number(), v.literal('F')]),
  /** The faces, in the order in which they fell. */
  f: integers,
  /** Indexes into `f` of the faces that did not count: dropped, or rolled again. */
  x: v.optional(integers),
});

const partSchema = v.union([v.string(), thrownSchema]);
const stepSchema = v.tupleWithRest([v.string()], partSchema);
const toneSchema = v.picklist(['good', 'bad', 'grave']);

const chartSchema = v.variant('kind', [
  v.object({
    kind: v.literal('distribution'),
    /** What the values are: "Total", "Wounds". */
    of: v.string(),
    /** Value, its chance, and the chance of at least that value. With a `step`, a point stands for that many values. */
    points: v.array(v.tuple([v.number(), v.number(), v.number()])),
    step: v.optional(v.number()),
  }),
  v.object({
    kind: v.literal('outcomes'),
    /** Outcome and chance. The outcomes exclude each other and add up to 1. */
    shares: v.array(v.tuple([v.string(), v.number()])),
  }),
  v.object({
    kind: v.literal('balance'),
    foe: v.string(),
    /** Number of foes, the chance to win, and the risk of a death. */
    points: v.array(v.tuple([v.number(), v.number(), v.number()])),
  }),
]);

/** Dice of one kind that were thrown together. */
export type Thrown = v.InferOutput<typeof thrownSchema>;

/** Parts are shown in a row, with a space between each two. */
export type Part = v.InferOutput<typeof partSchema>;

/** A label, which may be empty, and the dice and words that follow it. */
export type Step = v.InferOutput<typeof stepSchema>;

export type Tone = v.InferOutput<typeof toneSchema>;
export type Chart = v.InferOutput<typeof chartSchema>;

/** Shown in the order of its fields. */
export interface Report {
  /** The roll line as it was typed. Only a top-level report has one. */
  line?: string;
  /** The one line that a GM reads at a glance. */
  outcome: string;
  tone?: Tone;
  steps?: Step[];
  charts?: Chart[];
  /** A table; its first row is the header. */
  grid?: string[][];
  /** Reports within this one: each member of a party, each phase of a fight. */
  parts?: Report[];
  /** Only the outcome shows until the reader opens it. */
  folded?: true;
}

export const reportSchema: v.GenericSchema<Report> = v.object({
  line: v.optional(v.string()),
  outcome: v.string(),
  tone: v.optional(toneSchema),
  steps: v.optional(v.array(stepSchema)),
  charts: v.optional(v.array(chartSchema)),
  grid: v.optional(v.array(v.array(v.string()))),
  parts: v.optional(v.array(v.lazy(() => reportSchema))),
  folded: v.optional(v.literal(true)),
});
