import type { Character } from '../character.ts';
import type { Fix, Problem, Severity } from '../problem.ts';
import type { Settings } from '../settings.ts';
import { checkConsent, consentFixes, isAllowed } from './allow.ts';
import { type Finding, Findings } from './findings.ts';
import { LIKE } from './keys.ts';
import { type Family, type Lineage, lineageOf } from './lineage.ts';
import { spanOf } from './phrase.ts';
import type { Assessment, Pool, Rulebook } from './rules.ts';
import { fieldOf, isOn, type Sheet } from './sheet.ts';
import type { StatBlock } from './stat-block.ts';

const NO_PROBLEMS: readonly Problem[] = [];

/** A sheet, judged by its campaign's rules. */
export class Review {
  readonly points: Readonly<Record<string, Pool>>;
  readonly problems: readonly Problem[];
  private readonly lineage: Lineage;
  private kept?: Assessment;

  constructor(
    readonly sheet: Sheet,
    private readonly rulebook: Rulebook,
    family: Family,
  ) {
    const findings = new Findings();
    this.lineage = lineageOf(sheet, family, findings);
    this.points = rulebook.assess(this.lineage, findings).points;
    checkConsent(sheet, findings);
    const judged = sheet.name ? placed(findings.all, this.lineage, rulebook) : [];
    const isClean = judged.length === 0 && sheet.findings.length === 0;
    this.problems = isClean ? NO_PROBLEMS : problemsOf(sheet, sheet.findings.concat(judged));
  }

  /** Worked out again when an editor asks: keeping it for every sheet of a campaign costs more. */
  get assessment(): Assessment {
    this.kept ??= this.rulebook.assess(this.lineage, new Findings());
    return this.kept;
  }

  /** Absent where the sheet has no name. One who breaks a rule is still a character. */
  get character(): Character | undefined {
    return this.sheet.name && this.assessment.character();
  }

  summary(): string {
    return this.assessment.summary();
  }

  statBlock(): StatBlock {
    const { name, game, player, notes, secret } = this.assessment.character();
    const block = this.assessment.statBlock();
    const prose = [
      { title: 'Notes', text: notes ?? '' },
      { title: 'Secret', text: secret ?? '' },
    ];
    return {
      name,
      game,
      player,
      summary: this.summary(),
      abilities: block.abilities,
      lists: block.lists.filter(({ items }) => items.length > 0),
      tables: block.tables.filter(({ rows }) => rows.length > 0),
      private: [...block.private, ...prose].filter(({ text }) => text),
    };
  }
}

export function reviewSheet(sheet: Sheet, settings: Settings, family: Family): Review {
  return new Review(sheet, settings.rulebook(sheet.rules), family);
}

/** What is wrong with an inherited line shows on `Like:`, but only if this sheet's changes made it wrong. */
function placed(findings: readonly Finding[], lineage: Lineage, rulebook: Rulebook): readonly Finding[] {
  if (lineage.length === 1) return findings;
  const [sheet, parent, ...rest] = lineage;
  const like = parent && fieldOf(sheet, LIKE)?.value;
  if (!like || findings.every(({ at }) => isOn(sheet, at))) return findings;
  const before = new Findings();
  rulebook.assess([parent, ...rest], before);
  const known = new Set(before.all.map(({ message }) => message));
  return findings.flatMap((finding) => {
    if (isOn(sheet, finding.at)) return finding;
    const isOld = known.has(finding.message) || finding.code.endsWith('-mismatch');
    return isOld ? [] : { ...finding, at: like, fixes: undefined };
  });
}

const GRAVITY: readonly Severity[] = ['error', 'warning', 'information'];
const MOST_IN_A_MESSAGE = 8;

/** One problem for a line and code, in the order of the text. */
function problemsOf(sheet: Sheet, findings: readonly Finding[]): Problem[] {
  const groups = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings) {
    const { code, at } = finding;
    if (isAllowed(sheet, code, at.line)) continue;
    const group = groups.get(`${at.line} ${code}`);
    if (!group) groups.set(`${at.line} ${code}`, [finding]);
    else if (group.length < MOST_IN_A_MESSAGE) group.push(finding);
  }
  return [...groups.values()]
    .map((group) => problemOf(sheet, group))
    .sort(({ span: a }, { span: b }) => a.line - b.line || a.start - b.start);
}

function problemOf(sheet: Sheet, group: [Finding, ...Finding[]]): Problem {
  const [{ code, severity, at }] = group.sort(
    (a, b) => GRAVITY.indexOf(a.severity) - GRAVITY.indexOf(b.severity),
  );
  const message = [...new Set(group.map((finding) => finding.message))].join(' ');
  const fixes = (): Fix[] => [
    ...group.flatMap((finding) => finding.fixes?.() ?? []),
    ...consentFixes(sheet, code, at.line),
  ];
  return { code, severity, message, span: spanOf(at), fixes };
}
