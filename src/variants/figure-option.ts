import type { FigureIn } from "../scenario/figure-goals.js";
import type { GoalData } from "../scenario/format.js";
import { BANDS, type Goal, goalsOf } from "../scenario/goals.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import {
  CARD_MEASURES,
  COURSE_MEASURES,
  isEffect,
  isLength,
  isOfCard,
  isOfMap,
  isOutcome,
  type Measure,
  nameOf,
} from "../scenario/measures.js";
import type { Scenario } from "../scenario/resolve.js";
import { itemsOf, picksOf } from "../scenario/sides/drafts.js";
import { SILENT } from "../scenario/validate/rulebook.js";
import { inputError } from "../text/mistake.js";
import { plainText } from "../text/typed-text.js";
import { suggestion } from "../text/wording.js";

const ANY = [0, 1];
const WITH_A_NAME = new RegExp(
  `^(?:(.*?)\\.)?(counts|left|with|against|${[...CARD_MEASURES, ...COURSE_MEASURES].join("|")})\\.(.+)$`,
  "s",
);

export const ALL_PICKS: readonly GoalData[] = [
  { archetype: "*", score: ANY },
  { item: "*", score: ANY },
];

/** The figures that these goals would judge among the scenario's matchups, whatever their bands. */
export function figuresNamed(scenario: Scenario, goals: readonly GoalData[], reviewer = SILENT): FigureIn[] {
  const { cast, matchups, maps, resolved, loaded } = scenario;
  return goalsOf(goals, { cast, matchups, maps, resolved, ruleset: loaded.ruleset }, reviewer).flatMap(
    ({ low: _low, high: _high, matchup, ...name }) => (matchup ? { ...name, matchup } : []),
  );
}

/**
 * Reads a `--figure`, which has the words of a goal: `wizard.fallRate`, `2.passRate`, `cleric.counts.healed`. Without
 * a subject, a fighter's figure is that of `fighter`, and a whole side's is that of each of `sides`.
 */
export function parseFigure(
  typed: string,
  scenario: Scenario,
  fighter = "*",
  sides: readonly string[] = ["*"],
): FigureIn[] {
  const refuse = (problem: string): never => {
    throw inputError(`--figure ${typed}`, problem);
  };
  const text = plainText(typed).trim();
  const [, subject, key, what] = WITH_A_NAME.exec(text) ?? /^(?:(.*)\.)?(.*)$/s.exec(text) ?? [];
  const plain = BANDS.filter((band) => !isEffect(band) && !isOfCard(band));
  if (what === undefined && !(plain as string[]).includes(key))
    refuse(
      `expected a figure such as wizard.fallRate; ${suggestion(key, [...plain, "counts.EVENT", "left.life", "with.PICK", "against.PICK", "worth.CARD", "uptime.STATUS"])}`,
    );

  const drafts = [...scenario.drafts.values()];
  const stands = (name: string): readonly string[] => scenario.groups.get(name) ?? [name];
  const isPick = (name: string): boolean =>
    drafts.flatMap(picksOf).some((pick) => name === "*" || stands(name).includes(pick));
  const isItem = (name: string): boolean =>
    drafts.flatMap(itemsOf).includes(name) ||
    (!scenario.sides.has(name) && Object.hasOwn(scenario.rulebook.tables, name));
  const band = { [key]: what === undefined || isEffect(key) || isOfCard(key) ? ANY : { [what]: ANY } };
  const who = subject ?? fighter;
  const subjects = (): GoalData[] => {
    if (isEffect(key)) return [{ pair: [who, what] }];
    if (isOfCard(key)) return [{ archetype: who, card: what }];
    if (key === "left" || key.startsWith("passRate")) return [{ encounter: subject ?? "*" }];
    if (isItem(who)) return [{ item: who }];
    const isOfSide =
      key === "anyFalls" ||
      isOfMap(key) ||
      isLength(key) ||
      (isOutcome({ measure: key as Measure }) && !(key === "score" && isPick(who)));
    return isOfSide
      ? (subject === undefined ? sides : [subject]).map((side) => ({ matchup: [side, "*"] }))
      : [{ archetype: who }];
  };
  const reject = (_: unknown, message: string): never =>
    refuse(message.replace("this goal; add one under matchups", "it"));
  return figuresNamed(
    scenario,
    subjects().map((each) => ({ ...each, ...band })),
    { ...SILENT, reject },
  );
}

/** For each matchup, those of the figures that its outcomes alone do not give. */
export function wantedBy(figures: readonly Omit<Goal, "low" | "high">[]): (matchup: Matchup) => FigureIn[] | undefined {
  const wanted = new Map<string, FigureIn[]>();
  for (const { side, matchup, ...name } of figures) {
    if (matchup === undefined || isOutcome(name)) continue;
    const [key, figure] = [matchupKey(matchup), { side, matchup, ...nameOf(name) }];
    if (!wanted.get(key)?.push(figure)) wanted.set(key, [figure]);
  }
  return (matchup) => wanted.get(matchupKey(matchup));
}
