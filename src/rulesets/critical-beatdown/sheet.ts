import type { SheetContext } from "../../engine/api/definition.js";
import { costOf, mastery, PERK_RANK, startingCredits, TOP_RANK } from "./creation.js";
import { type Technique, techniquesOf } from "./moves.js";
import {
  BIOMETRICS,
  type Bonus,
  type Category,
  type Character,
  PERKS_OF,
  type Perk,
  type Rules,
  type Tables,
} from "./schema.js";

export type Context = SheetContext<Rules, Tables>;
export type Traits = Readonly<Record<Perk | (typeof BIOMETRICS)[number], number>>;

export interface Defense {
  readonly number: number;
  readonly manner: "Brutal" | "Slick" | "Balanced";
}

export interface Sheet extends Traits, Readonly<Record<`${Category}Defense` | "dodge", Defense>> {
  readonly life: number;
  readonly initiative: number;
  readonly actions: number;
  readonly stun: number;
  readonly knockdown: number;
  readonly break: number;
  readonly soak: number;
  readonly awareness: number;
  readonly willpower: number;
  readonly cost: number;
  readonly credits: number;
  readonly moves: readonly Technique[];
}

export function sheetOf(character: Character, context: Context): Sheet {
  const { rules, tables } = context;
  const traits = traitsOf(character, context);
  const { body, reflex, mental, strong, tough, precise, quick, instinct, will } = traits;
  const cost = costOf(character.styles, character.abilities);
  const credits = startingCredits(mental);
  checkCreation(character, context);
  if (cost > credits) {
    const field = character.abilities.size > 0 ? "abilities" : "styles";
    context.warn([field], `costs ${cost} credits, but a new character with mental ${mental} has ${credits}`);
  }

  const bonus = (name: Bonus): number =>
    [...character.abilities].reduce(
      (sum, [ability, rank]) => sum + rank * (tables.abilities.get(ability).perRank[name] ?? 0),
      character.bonus[name] ?? 0,
    );
  const defense = (category: Category, brutal: number, slick: number): Defense => {
    const ranks = [...character.styles].map(([style, rank]) =>
      tables.styles.get(style).defends.includes(category) ? rank : 0,
    );
    return {
      number: Math.max(brutal, slick) + Math.max(0, ...ranks) + bonus(`${category}Defense`),
      manner: brutal > slick ? "Brutal" : slick > brutal ? "Slick" : "Balanced",
    };
  };

  const willpower = mental + will;
  const stun = body + tough + willpower;
  return {
    life: rules.lifeMultiplier * stun + bonus("life"),
    initiative: reflex + quick + bonus("initiative"),
    actions: Math.max(1, Math.floor((reflex + quick) / rules.reflexPerAction)),
    stun,
    knockdown: stun + reflex,
    break: 3 * body + tough,
    soak: tough + bonus("soak"),
    awareness: mental + instinct,
    willpower,
    ...traits,
    strikeDefense: defense("strike", body + tough, reflex + quick),
    grappleDefense: defense("grapple", body + strong, reflex + precise),
    dynamicDefense: defense("dynamic", body + strong, reflex + traits[rules.dynamicSlickPerk]),
    dodge: { number: reflex + instinct, manner: "Slick" },
    cost,
    credits,
    moves: techniquesOf(character, traits, bonus, context),
  };
}

function traitsOf(character: Character, { warn, reject }: Context): Traits {
  const { body, reflex, mental, perks, origin } = character;
  const traits = { body, reflex, mental, strong: 0, tough: 0, precise: 0, quick: 0, instinct: 0, will: 0 };
  for (const biometric of BIOMETRICS) {
    const choices: readonly Perk[] = PERKS_OF[biometric];
    const [perk, second] = perks.filter((picked) => choices.includes(picked));
    if (perk === undefined) continue;
    traits[perk] = mastery(character[biometric]);
    if (second)
      reject(["perks", perks.lastIndexOf(second)], `${perk} and ${second} are both ${biometric} perks; keep one`);
    if (traits[perk] === 0)
      warn(["perks", perks.indexOf(perk)], `${perk} is worth nothing with ${biometric} under ${PERK_RANK}`);
  }
  if (origin === "natural")
    for (const perk of ["strong", "tough", "will"] as const) traits[perk] = Math.min(3, traits[perk] + 1);
  return traits;
}

function checkCreation(character: Character, { tables, warn, reject }: Context): void {
  const overTop = (rank: number): string => `${rank} is over the game's highest rank, ${TOP_RANK}`;
  for (const biometric of BIOMETRICS)
    if (character[biometric] > TOP_RANK) warn([biometric], overTop(character[biometric]));
  for (const [style, rank] of character.styles) if (rank > TOP_RANK) warn(["styles", style], overTop(rank));
  for (const ability of character.abilities.keys()) {
    const { origin } = tables.abilities.get(ability);
    if (origin !== undefined && origin !== character.origin) {
      reject(
        ["abilities", ability],
        `needs origin: ${origin}, but this fighter's is ${character.origin ?? "not given"}`,
      );
    }
  }
}
