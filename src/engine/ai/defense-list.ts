import type { Fight, Fighter } from "../api/game.js";
import { isTrue } from "../flag.js";
import type { Option } from "./chooser.js";
import { DecisionList } from "./decision-list.js";

/** A `defense` list, read against the attacker. */
export class DefenseList extends DecisionList<string> {
  isLegal({ choice }: Option<string>, defender: Fighter, attacker: Fighter, fight: Fight): boolean {
    if (this.ready !== undefined && !isTrue(this.ready(choice, defender, fight))) return false;
    return this.legal === undefined || isTrue(this.legal(choice, defender, attacker, fight));
  }

  protected worthOf(
    { choice }: Option<string>,
    defender: Fighter,
    attacker: Fighter,
    fight: Fight,
  ): number | undefined {
    return this.worth?.(choice, defender, attacker, fight);
  }

  protected override situationOf(defender: Fighter, attacker: Fighter, fight: Fight): number | undefined {
    return this.situation?.(defender, attacker, fight);
  }
}
