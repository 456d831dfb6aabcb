/** The headers that games use for each thing, the likeliest first. */
const ROLES = {
  name: "name unitname monstername charactername monster creature unit character hero enemy fighter model title nom nombre",
  life: "life hp hitpoints maxhp mhp hpmax basehp health maxhealth basehealth lifepoints wounds hits w vitality stamina pv lp",
  damage: "damage dmg damagedice basedamage weapondamage d",
  attack: "attack atk att power strength str might s",
  defense: "defense defence def armor armour armorclass armourclass ac toughness t",
};

type Role = keyof typeof ROLES;

/** A header's own words: `Hit Points (avg)` and `stats.hit_points.value` are both `hitpoints`. */
function bare(header: string): string {
  const steps = header
    .toLowerCase()
    .replace(/\(.*\)|\[.*?\]/g, "")
    .split(/\.(?=\S\S)/);
  const own = steps.findLast((step) => !/^(?:value|average|max|base)$/.test(step)) ?? "";
  return own.replace(/[^\p{L}\p{N}]/gu, "");
}

export function roleOf(header: string): Role | undefined {
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].split(" ").includes(bare(header)));
}

export function likeliest<Column extends { readonly header: string }>(
  role: Role,
  columns: readonly Column[],
): Column | undefined {
  return ROLES[role].split(" ").flatMap((word) => columns.filter(({ header }) => bare(header) === word))[0];
}
