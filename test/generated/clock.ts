/** Puts a game in rounds on a clock. Its times are few and round, so that much falls on one instant. */
export function withClock({ rules, scenario }, { oneOf, chance, maybe, someOf }) {
  const time = () => oneOf(["250ms", "0.5s", "1s", "1.5s"]);
  const cooldown = Object.keys(rules.moves).find((name) => /^cooldown$/i.test(name));
  if (cooldown) rules.moves[cooldown] = "0s";
  rules.moves.myCast = "0s";
  rules.turns = {
    clock: {
      first: maybe(0.6, () => "d4 * 250ms"),
      cast: "move.myCast",
      recovery: oneOf(["1s", "if(move.myQuick, 0.5s, 1s)"]),
      cooldown: cooldown && maybe(0.5, () => `move.${cooldown} / 2`),
      stride: rules.map && maybe(0.7, () => "250ms"),
      retarget: chance(0.5),
      together: chance(0.3),
    },
  };
  rules.triggers.downTurn = undefined;
  for (const status of Object.values(rules.statuses)) {
    status.downTurn = undefined;
    if (chance(0.6)) Object.assign(status, { turns: undefined, lasts: time() });
    if (chance(0.4)) Object.assign(status, { every: time(), tick: [{ harm: "d2" }] });
  }
  for (const resource of Object.values(rules.resources))
    if (typeof resource === "object") resource.perSecond = maybe(0.6, () => oneOf([0.5, 3, -1]));
  rules.action.push(
    ...someOf(
      [
        { if: "target.casting and target.castLeft > 0.5s", interrupt: true },
        { delay: oneOf(["250ms", "-250ms"]) },
        { do: [{ let: { myLater: "d4" } }, { after: time(), do: [{ damage: "myLater" }] }] },
        { if: "time < 2s", give: "myAffliction", lasts: time() },
      ],
      1,
      4,
    ),
  );
  for (const move of Object.values(scenario.moves)) move.myCast = maybe(0.4, time);
}
