import { type Attack, type Brawl, type Brawler, bitOf, differenceOf, type Event, isHelpless } from "./game.js";
import { absorptionOf, isContested, type Result } from "./steps.js";

const RESULTS = { defended: "defended", landed: "lands", critical: "a critical" };

function theRoll(pair: number): string {
  return `roll ${differenceOf(pair)} (${Math.floor(pair / 6) + 1}-${(pair % 6) + 1})`;
}

function penaltyOf({ state }: Brawler): string {
  return state.penalty > 0 ? ` - penalty ${state.penalty}` : "";
}

export function initiative(fighter: Brawler, roll: number, total: number, fight: Brawl): void {
  fight.narrate?.(
    `${fighter.name}: initiative ${fighter.sheet.initiative} + roll ${roll}${penaltyOf(fighter)} = ${total}`,
  );
}

export function recovery({ name }: Brawler, deed: string, fight: Brawl): void {
  fight.narrate?.(`${name} spends an action to ${deed}`);
}

export function attack(
  attacker: Brawler,
  move: Attack,
  target: Brawler,
  roll: number,
  margin: number,
  result: Result,
  fight: Brawl,
): void {
  const contested = isContested(attacker, target);
  const notes = [
    attacker.state.opening && "opening",
    attacker.state.actions === 0 && "free attack",
    target.state.down && "target down",
    target.state.held && "target held",
  ].filter(Boolean);
  fight.narrate?.(
    `${attacker.name} uses ${move.name} on ${target.name}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`,
  );
  if (result === "botch") {
    const freed = isHelpless(target) ? `, and ${target.name} is up and free` : "";
    fight.narrate?.(
      `  double 1, a botch: the turn ends${contested ? `, and ${target.name} gets a bonus turn` : freed}`,
    );
    return;
  }
  const { number, manner } = move.against(target);
  const rolled = `${theRoll(roll)}${penaltyOf(attacker)}`;
  const sum = contested
    ? `attack ${move.sheet.attackNumber} + ${rolled} - defense ${number} (${manner})`
    : `uncontested, ${rolled}`;
  fight.narrate?.(`  ${sum} = margin ${margin}: ${RESULTS[result]}`);
}

export function damage(
  move: Attack,
  target: Brawler,
  result: Result,
  base: number,
  margin: number,
  critical: number,
  total: number,
  fight: Brawl,
): void {
  const { damage: formula, critical: extra } = move.sheet;
  const { manner } = move.against(target);
  const absorption =
    result !== "defended" && !isHelpless(target) ? "soak" : manner === "Slick" ? "helpless and Slick" : "body + soak";
  const parts = [
    `base ${base}${formula?.diceCount ? ` (${formula})` : ""}`,
    result !== "defended" && `+ margin ${margin}`,
    result === "critical" && `+ critical ${critical} (${extra})`,
    `- absorbed ${absorptionOf(move, target, result)} (${absorption})`,
  ];
  fight.narrate?.(`  ${parts.filter(Boolean).join(" ")} = damage ${total}`);
}

export function thresholds({ name, sheet }: Brawler, damage: number, events: number, fight: Brawl): void {
  const reaches = (threshold: string, at: number, otherwise = ""): string =>
    damage >= at ? `${damage} reaches ${threshold} ${at}` : otherwise;
  const lines: [Event, string][] = [
    ["holds", `${name} is held`],
    ["knockdowns", `${reaches("KNOCKDOWN", sheet.knockdown, "a knockdown move")}: ${name} is down`],
    ["injuries", `${reaches("BREAK", sheet.break)}: ${name} is injured`],
    ["stuns", `${reaches("STUN", sheet.stun, "a critical passes the stun check")}: ${name} is stunned`],
  ];
  for (const [event, line] of lines) if (events & bitOf(event)) fight.narrate?.(`  ${line}`);
}

export function stunCheck(
  attacker: Brawler,
  move: Attack,
  target: Brawler,
  roll: number,
  margin: number,
  total: number,
  fight: Brawl,
): void {
  const sum = `${roll} (2d6) + rank ${move.sheet.rank} + margin ${margin}${penaltyOf(attacker)} = ${total}`;
  const result = total >= target.sheet.stun ? `${target.name} is stunned` : "no stun";
  fight.narrate?.(`  stun check ${sum} against STUN ${target.sheet.stun}: ${result}`);
}

export function penalty({ name, state }: Brawler, fight: Brawl): void {
  fight.narrate?.(`  ${name} now has a penalty of ${state.penalty}`);
}

export function openingLost({ name }: Brawler, fight: Brawl): void {
  fight.narrate?.(`${name} has no free attack left, so the opening is lost`);
}

export function reward({ name }: Brawler, credits: number, fight: Brawl): void {
  fight.narrate?.(`${name} earns ${credits} credit${credits === 1 ? "" : "s"}`);
}
