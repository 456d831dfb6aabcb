import type { Judge, Menu } from "../../engine/ai/menu.js";
import { CHOICE } from "../codes.js";
import type { Address } from "../host/heap.js";
import type { FightView } from "../host/view.js";

/** Shows a judge the menu at that address, which the learned player has weighed, and gives the judge's pick. */
export function judged(judge: Judge, view: FightView, address: Address, fighter: Address, best: number): number {
  const { heap } = view.machine;
  const items = Array.from({ length: heap.read("Menu", "count", address) }, (_, i) => {
    const item = heap.within("Menu", "items", address, i);
    const [choice, other, worth] = (["choice", "other", "worth"] as const).map((field) =>
      heap.read("Item", field, item),
    );
    return { choice, other: view.fighterAt(other), worth };
  });
  const kind = heap.read("Menu", "kind", address);
  const list = kind >= CHOICE.card ? undefined : kind === CHOICE.defense ? "defense" : "tactics";
  const menu: Menu = { list, items, scripted: heap.read("Menu", "scripted", address), best };
  return judge(menu, view.fighterAt(fighter), view);
}
