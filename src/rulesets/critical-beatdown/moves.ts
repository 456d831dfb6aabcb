import { formula } from "../../engine/api/fields.js";
import type { Formula } from "../../engine/expression/formula.js";
import { mastery, owningStyles } from "./creation.js";
import { BIOMETRICS, type Bonus, type Category, type Character } from "./schema.js";
import type { Context, Traits } from "./sheet.js";

/** A move in one fighter's hands. */
export interface Technique {
  readonly name: string;
  readonly type: string;
  readonly style: string;
  readonly rank: number;
  readonly signature: number;
  readonly attackNumber: number;
  readonly defendedBy: Category | "dodge";
  readonly dealsDamage: boolean;
  /** Base damage, with every bonus in it. */
  readonly damage: Formula | undefined;
  /** What a critical adds. */
  readonly critical: Formula;
  readonly stunCheck: boolean;
  readonly hold: boolean;
  readonly knockdown: boolean;
  readonly edged: boolean;
}

const TYPES = {
  strike: { toHit: ["reflex", "quick"], defendedBy: "strike" },
  targeted: { toHit: ["reflex", "precise"], defendedBy: "strike" },
  grapple: { toHit: ["body", "strong"], defendedBy: "grapple" },
  dynamic: { toHit: ["reflex", "quick"], defendedBy: "dynamic" },
  rush: { toHit: ["reflex", "quick"], defendedBy: "dynamic" },
  projectile: { toHit: ["reflex", "precise"], defendedBy: "dodge" },
} as const;

const ALLOWANCES = ["no signature move", "one signature move", "two signature moves", "three signature moves"];
const TWO_D6 = formula().parse("2d6");

export function techniquesOf(
  character: Character,
  traits: Traits,
  bonus: (name: Bonus) => number,
  context: Context,
): Technique[] {
  const owners = owningStyles(character.styles, context);
  if (owners.size === 0) context.reject(["styles"], "needs a style that has a move");
  const signatures = signatureBonuses(character.signature, owners, context);

  return [...owners].map(([name, { style, rank }]) => {
    const move = context.tables.moves.get(name);
    const { toHit, defendedBy } = TYPES[move.type];
    const signature = signatures.get(name) ?? 0;
    const damage = move.damage?.bind({ ...traits, rank });
    const named = BIOMETRICS.filter((biometric) => move.damage?.names.has(biometric));
    const onceMore =
      damage && named.length === 0 ? damage.plus(-damage.constant) : named.reduce((sum, each) => sum + traits[each], 0);
    return {
      name,
      type: move.type,
      style,
      rank,
      signature,
      attackNumber: traits[toHit[0]] + traits[toHit[1]] + rank + signature + move.bonus + bonus("attack"),
      defendedBy,
      dealsDamage: damage !== undefined,
      damage: damage?.plus(bonus("damage") + (context.rules.signatureDamage ? signature : 0)),
      critical: TWO_D6.plus(onceMore),
      stunCheck: move.stunCheck,
      hold: move.hold,
      knockdown: move.knockdown,
      edged: move.edged,
    };
  });
}

function signatureBonuses(
  listed: readonly string[],
  owners: ReturnType<typeof owningStyles>,
  { warn, reject }: Context,
): Map<string, number> {
  const bonuses = new Map<string, number>();
  for (const [index, move] of listed.entries()) {
    const path = ["signature", index];
    const owner = owners.get(move);
    if (owner === undefined || listed.indexOf(move) < index) {
      reject(path, owner ? `${move} is listed twice` : `none of this fighter's styles has ${move}`);
      continue;
    }
    const { style, rank } = owner;
    const allowed = mastery(rank);
    const taken = [...bonuses.keys()].filter((other) => owners.get(other)?.style === style).length;
    if (taken < allowed) bonuses.set(move, allowed);
    else warn(path, `${move} gets nothing: ${style} at rank ${rank} allows ${ALLOWANCES[allowed]}`);
  }
  return bonuses;
}
