import { gainOfLife, lossOfLife } from "../../../engine/fight/commentary.js";
import { shown } from "../../../text/wording.js";
import type { Address } from "../heap.js";
import { type Names, time } from "./names.js";
import { MOST_ROLLS } from "./rolls.js";
import type { Voice } from "./voice.js";

/** Tells everything, each on a line of its own: also every named value, every counter and every card. */
export function workingVoice(names: Names, narrate: (line: string) => void, now: () => number): Voice {
  const { view, text, name, moveName, pileName, holder } = names;
  /** Those since the last line. */
  const rolls: string[] = [];
  const tell = (line: string): void => narrate(rolls.length > 0 ? `${line} (${rolls.splice(0).join("; ")})` : line);
  /** Cards that go the same way one after another share a line. */
  const moved = { route: "", cards: [] as string[] };
  const tellCards = (): void => {
    if (moved.cards.length > 0) narrate(`${moved.route}: ${moved.cards.splice(0).join(", ")}`);
  };
  const is = (what: string) => (fighter: Address) => narrate(`${name(fighter)} is ${what}`);
  return {
    tell,
    begin: tell,
    say: tell,
    roll(roll, result) {
      if (rolls.length <= MOST_ROLLS) rolls.push(rolls.length < MOST_ROLLS ? `${roll}: ${result}` : "...");
    },
    prepare(event) {
      if (event !== "movesCard") tellCards();
    },
    events: {
      initiative: (fighter, result) => tell(`${name(fighter)}'s initiative is ${shown(result)}`),
      chooses: (fighter, move) => tell(`${name(fighter)} chooses ${moveName(move)}`),
      isReadyAt(fighter, due) {
        if (due > now() || rolls.length > 0) tell(`${name(fighter)} will be ready at ${time(due)}`);
      },
      reaches: (target) => tell(`  on ${name(target)}`),
      misses: (fighter, target) => tell(`${name(fighter)} misses ${name(target)}`),
      endsTurn: (fighter) => tell(`${name(fighter)}'s turn is over`),
      movesCard(card, from, into) {
        const route = names.route(from, into);
        if (moved.route !== route) tellCards();
        moved.route = route;
        moved.cards.push(moveName(card));
      },
      putsAway: (card, into) => tell(`  ${moveName(card)} goes ${into ? `to ${pileName(into)}` : "out of play"}`),
      refills: (pile, source) => tell(`${holder(pile)} shuffles ${pileName(source)} into ${pileName(pile)}`),
      takesPlace: (fighter, other) => narrate(`${name(fighter)} takes the place of ${name(other)}`),

      losesLife: (fighter, damage, source) => narrate(lossOfLife(view.fighterAt(fighter), damage, text(source))),
      losesNoLife: (fighter) => tell(`${name(fighter)} loses no life`),
      regainsLife: (fighter, gained) => narrate(gainOfLife(view.fighterAt(fighter), gained)),
      isOut: is("out"),
      isGone: is("out for good"),
      isBack: is("back in"),
      summons: (fighter, summon) => narrate(`${name(fighter)} summons ${name(summon)}`),
      gets(fighter, place, turns, stacks, amount, left) {
        const size = `${stacks > 1 ? `, ${stacks} stacks` : ""}${amount > 0 ? ` of ${amount}` : ""}`;
        if (!names.game.statuses[place].tellsItself)
          tell([`${name(fighter)} has ${names.status(place)}${size}`, ...names.lasting(turns, left)].join(", "));
      },
      changes(fighter, resource, before, after) {
        const change = names.change(resource, before, after);
        if (change) tell(`${name(fighter)}'s ${change.join(": ")}`);
      },

      names: (label, type, value) => tell(`  ${text(label)}: ${names.value(type, value)}`),
      cameTo(label, type, value, forWhom) {
        if (rolls.length === 0) return;
        const isChance = /^(?:not )?chance\([^()]*\)$/i.test(text(label));
        tell(
          `  ${isChance ? rolls.pop() : `${text(label)}${forWhom ? ` for ${name(forWhom)}` : ""}: ${names.value(type, value)}`}`,
        );
      },
    },
  };
}
