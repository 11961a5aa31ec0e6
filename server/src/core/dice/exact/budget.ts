/** A step is about one multiplication, and this many take about a tenth of a second. */
const STEPS = 60_000_000;

/** The exact odds would take too long, or there is no method for them. */
export class OutOfReach extends Error {}

/** Work and memory are paid for before they are used, which bounds both without a clock. */
export class Budget {
  private left = STEPS;

  spend(steps: number): void {
    this.expect(steps);
    this.left -= steps;
  }

  /** Gives up now if work that is sure to come cannot be paid for. */
  expect(steps: number): void {
    if (!(steps <= this.left)) throw new OutOfReach();
  }
}
