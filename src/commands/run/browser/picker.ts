import { element } from "../../../output/page/browser/document.js";
import { settleMatchup, setView } from "../../../output/page/browser/view.js";
import type { View } from "../../../output/page/view-link.js";
import type { MatchupView, Roster } from "./roster.js";

/** The two menus that choose a matchup. */
export class Picker {
  private readonly side = element<HTMLSelectElement>("#side");
  private readonly opponent = element<HTMLSelectElement>("#opponent");
  private readonly missing = element(".picker .missing");
  private roster: Roster | undefined;

  constructor() {
    for (const select of [this.side, this.opponent])
      select.addEventListener("change", () => {
        const { roster } = this;
        if (roster === undefined) return;
        const { row, column } = nearest(roster, { side: this.side.value, opponent: this.opponent.value });
        setView({ at: undefined, side: roster.names[row], opponent: roster.names[column] }, "matchup");
      });
  }

  /** Shows the matchup that the view names, or the nearest that was played, and gives it. The page's other menus follow. */
  show(roster: Roster, view: View): MatchupView {
    this.roster = roster;
    const { names } = roster;
    const chosen = nearest(roster, view);
    const [side, opponent] = [names[chosen.row], names[chosen.column]];
    fill(this.side, names, side);
    fill(
      this.opponent,
      roster.meetingsOf(chosen.row).map(({ column }) => names[column]),
      opponent,
    );
    const gone = [view.side, view.opponent].find((name) => name !== undefined && !names.includes(name));
    const isUnplayed = view.side !== undefined && (view.opponent ?? opponent) !== opponent;
    const problem =
      gone === undefined
        ? isUnplayed && `${view.side} did not meet ${view.opponent}`
        : `There is no ${gone} in these results`;
    this.missing.textContent = problem ? `${problem}, so this is another matchup.` : "";
    settleMatchup({ side, opponent });
    return chosen;
  }
}

/** With no side that is known, it is the first of the standings. */
function nearest(roster: Roster, { side = "", opponent }: View): MatchupView {
  const { names } = roster;
  const meetings = roster.meetingsOf(Math.max(0, names.indexOf(side)));
  return (
    meetings.find(({ column }) => names[column] === opponent) ??
    meetings.find(({ row, column, unscored }) => column !== row && !unscored) ??
    meetings.find(({ row, column }) => column !== row) ??
    meetings[0]
  );
}

function fill(select: HTMLSelectElement, names: readonly string[], chosen: string): void {
  // New options would close a menu that is open.
  if (names.length !== select.length || names.some((name, i) => select.options[i].value !== name))
    select.replaceChildren(...names.map((name) => new Option(name, name)));
  select.value = chosen;
}
