/** A scenario without its archetypes, for the rule tests. */
export const LIBRARY = {
  ruleset: "critical-beatdown",
  moves: {
    punch: { type: "strike", damage: "body + strong" },
    haymaker: { type: "strike", damage: "2*body + strong", bonus: -3 },
    "liver-shot": { type: "targeted", damage: "body + strong", stunCheck: true },
    clinch: { type: "grapple", hold: true },
    takedown: { type: "grapple", damage: "body + strong", hold: true, knockdown: true },
    spear: { type: "rush", damage: "body + reflex + quick" },
    slash: { type: "strike", damage: "body + strong", edged: true },
    "wild-swing": { type: "strike", damage: "3d6 + 2" },
    dart: { type: "projectile", damage: "20" },
    wait: { type: "strike", bonus: -100 },
  },
  styles: {
    boxing: { moves: ["punch", "haymaker", "liver-shot", "clinch"], defends: ["strike"] },
    wrestling: { moves: ["takedown", "spear"], defends: ["grapple"] },
    blades: { moves: ["slash"] },
    street: { moves: ["wild-swing", "dart", "punch"], defends: ["strike", "dynamic"] },
    idling: { moves: ["wait"] },
  },
  abilities: {
    plating: { origin: "science", perRank: { soak: 1, life: 3 } },
    drill: { perRank: { attack: 1, damage: 2, initiative: 1, strikeDefense: 1, grappleDefense: 2, dynamicDefense: 3 } },
  },
};
