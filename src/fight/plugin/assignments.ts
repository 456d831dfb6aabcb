const LIFE = "change life with fight.deal, harm and heal";
const PRESENCE = "put a fighter out with fight.remove, and bring one back with fight.revive";
const END = "a fight ends when a side has nobody in, so end one early with fight.remove";
const COUNT = "keep a count of your own in fighter.state";

/** What to do in place of assigning to each getter. */
const RIGHT_WAYS = {
  fighter: {
    life: `${LIFE}, ${PRESENCE}`,
    maxLife: "give the most as the sheet's life, and keep a limit that changes in fighter.state",
    isOut: PRESENCE,
    isGone: PRESENCE,
    gauge: "change it with fight.shiftGauge",
    aimedAt: "fight.chooseAction sets it, so keep a target of your own in fighter.state",
  },
  fight: { over: END, winner: END, round: COUNT, encounter: COUNT },
};

/** Gives each getter a setter that throws. With no setter, sloppy-mode JavaScript would ignore the assignment. */
export function refuseAssignments<Owner extends keyof typeof RIGHT_WAYS>(
  owner: Owner,
  prototype: Record<keyof (typeof RIGHT_WAYS)[Owner], unknown>,
): void {
  for (const [member, rightWay] of Object.entries(RIGHT_WAYS[owner])) {
    const describing = Object.hasOwn(prototype, member) ? prototype : Object.getPrototypeOf(prototype);
    Object.defineProperty(prototype, member, {
      get: Object.getOwnPropertyDescriptor(describing, member)?.get,
      set() {
        throw new Error(`${owner}.${member} cannot be assigned to; ${rightWay}`);
      },
    });
  }
}
