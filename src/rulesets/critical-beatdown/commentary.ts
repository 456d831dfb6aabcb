import { type Attack, type Brawler, CRITICAL, DIFFERENCE, isHelpless } from "./game.js";

function theRoll(pair: number): string {
  return `roll ${DIFFERENCE[pair]} (${Math.floor(pair / 6) + 1}-${(pair % 6) + 1})`;
}

function penaltyOf({ state }: Brawler): string {
  return state.penalty > 0 ? ` - penalty ${state.penalty}` : "";
}

function declaration({ name, state }: Brawler, move: Attack, target: Brawler): string {
  const notes = [
    state.opening && "opening",
    state.actions === 0 && "free attack",
    target.state.down && "target down",
    target.state.held && "target held",
  ].filter(Boolean);
  return `${name} uses ${move.name} on ${target.name}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

export function initiative(fighter: Brawler, roll: number, total: number): string {
  return `${fighter.name}: initiative ${fighter.sheet.initiative} + ${theRoll(roll)}${penaltyOf(fighter)} = ${total}`;
}

export function botch(attacker: Brawler, move: Attack, target: Brawler, contested: boolean): string {
  const sequel = contested
    ? `, and ${target.name} gets a bonus turn`
    : isHelpless(target)
      ? `, and ${target.name} is up and free`
      : "";
  return `${declaration(attacker, move, target)}\n  double 1, a botch: the turn ends${sequel}`;
}

export function attack(
  attacker: Brawler,
  move: Attack,
  target: Brawler,
  contested: boolean,
  roll: number,
  margin: number,
  landed: boolean,
): string {
  const { number, manner } = move.against(target).defense;
  const rolled = `${theRoll(roll)}${penaltyOf(attacker)}`;
  const sum = contested
    ? `attack ${move.sheet.attackNumber} + ${rolled} - defense ${number} (${manner})`
    : `uncontested, ${rolled}`;
  const result = roll === CRITICAL ? "a critical" : landed ? "lands" : "defended";
  return `${declaration(attacker, move, target)}\n  ${sum} = margin ${margin}: ${result}`;
}

export function damage(
  move: Attack,
  target: Brawler,
  landed: boolean,
  base: number,
  margin: number,
  critical: number | undefined,
  absorbed: number,
  total: number,
): string {
  const { damage: formula, critical: extra } = move.sheet;
  const { manner } = move.against(target).defense;
  const absorption = landed && !isHelpless(target) ? "soak" : manner === "Slick" ? "helpless and Slick" : "body + soak";
  const parts = [
    `base ${base}${formula?.diceCount ? ` (${formula})` : ""}`,
    landed && `+ margin ${margin}`,
    critical !== undefined && `+ critical ${critical} (${extra})`,
    `- absorbed ${absorbed} (${absorption})`,
  ];
  return `  ${parts.filter(Boolean).join(" ")} = damage ${total}`;
}

export function hold({ name }: Brawler): string {
  return `  ${name} is held`;
}

export function knockdown({ name, sheet }: Brawler, damage: number): string {
  return `  ${damage >= sheet.knockdown ? `${damage} reaches KNOCKDOWN ${sheet.knockdown}` : "a knockdown move"}: ${name} is down`;
}

export function injury({ name, sheet, state }: Brawler, damage: number): string {
  return `  ${damage} reaches BREAK ${sheet.break}: ${name} is injured, penalty now ${state.penalty}`;
}

export function stun({ name, sheet }: Brawler, damage: number): string {
  return `  ${damage} reaches STUN ${sheet.stun}: ${name} is stunned`;
}

export function criticalStun({ name }: Brawler): string {
  return `  a critical passes the stun check: ${name} is stunned`;
}

export function stunCheck(
  attacker: Brawler,
  move: Attack,
  target: Brawler,
  roll: number,
  margin: number,
  total: number,
): string {
  const sum = `${roll} (2d6) + rank ${move.sheet.rank} + margin ${margin}${penaltyOf(attacker)} = ${total}`;
  const result = total >= target.sheet.stun ? `${target.name} is stunned` : "no stun";
  return `  stun check ${sum} against STUN ${target.sheet.stun}: ${result}`;
}

export function reward({ name }: Brawler, credits: number): string {
  return `${name} earns ${credits} credit${credits === 1 ? "" : "s"}`;
}
