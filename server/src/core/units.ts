export const METERS_IN_A_SQUARE = 2;

// The clock counts phases, each of six seconds.
export const MINUTE = 10;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = {
  phase: 1,
  turn: 1,
  round: 1,
  minute: MINUTE,
  hour: HOUR,
  night: 8 * HOUR,
  day: DAY,
  week: 7 * DAY,
};

export const TIME_UNITS: ReadonlyMap<string, number> = new Map(
  Object.entries(UNITS).flatMap(([unit, phases]) => [
    [unit, phases],
    [`${unit}s`, phases],
  ]),
);
