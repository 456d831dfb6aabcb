import type { Fight, Fighter } from "../api/game.js";
import { isTrue } from "../flag.js";
import type { Option } from "./chooser.js";
import { DecisionList } from "./decision-list.js";

/** A `tactics` list read against a given target. */
export class MoveList<M> extends DecisionList<M> {
  isReady(move: M, fighter: Fighter, fight: Fight): boolean {
    return this.ready === undefined || isTrue(this.ready(move, fighter, fight));
  }

  isLegal({ choice }: Option<M>, fighter: Fighter, target: Fighter, fight: Fight): boolean {
    if (!this.isReady(choice, fighter, fight)) return false;
    return this.legal === undefined || isTrue(this.legal(choice, fighter, target, fight));
  }

  protected worthOf({ choice }: Option<M>, fighter: Fighter, target: Fighter, fight: Fight): number | undefined {
    return this.worth?.(choice, fighter, target, fight);
  }

  protected override situationOf(fighter: Fighter, target: Fighter, fight: Fight): number | undefined {
    return this.situation?.(fighter, target, fight);
  }
}
