import { element } from "../../../output/page/browser/document.js";
import { setView } from "../../../output/page/browser/view.js";
import type { View } from "../../../output/page/view-link.js";
import type { MatchupView, Roster } from "./roster.js";

/** The two menus that choose a matchup. */
export class Picker {
  private readonly side = element<HTMLSelectElement>("#side");
  private readonly opponent = element<HTMLSelectElement>("#opponent");

  constructor() {
    for (const select of [this.side, this.opponent])
      select.addEventListener("change", () =>
        setView({ side: this.side.value, opponent: this.opponent.value }, "matchup"),
      );
  }

  /** Shows the matchup that the view names, or the nearest that was played, and gives it. */
  show(roster: Roster, { side = "", opponent = "" }: View): MatchupView {
    const { names } = roster;
    const row = Math.max(0, names.indexOf(side));
    const meetings = names.flatMap((_, column) => roster.meeting(row, column) ?? []);
    const chosen =
      meetings.find(({ column }) => names[column] === opponent) ??
      meetings.find(({ column }) => column !== row) ??
      meetings[0];
    fill(this.side, names, names[row]);
    fill(
      this.opponent,
      meetings.map(({ column }) => names[column]),
      names[chosen.column],
    );
    return chosen;
  }
}

function fill(select: HTMLSelectElement, names: readonly string[], chosen: string): void {
  // New options would close a menu that is open.
  if (names.length !== select.length || names.some((name, i) => select.options[i].value !== name))
    select.replaceChildren(...names.map((name) => new Option(name, name)));
  select.value = chosen;
}
