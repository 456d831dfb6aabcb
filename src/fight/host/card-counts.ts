import { CARD_FIGURES, type CardTally, type OmissionTally } from "../../engine/tally/cards.js";
import type { FateTally } from "../../engine/tally/fate.js";
import type { Whole } from "../../engine/tally/whole.js";
import { CARD_FIGURE } from "../codes.js";
import type { Omission } from "../sheet.js";
import type { Address, Heap } from "./heap.js";

/** What is counted of one archetype's cards. `open` gives a record that is cleared for each block. */
export class CardCounts {
  private readonly cards = new Map<string, Address>();
  private readonly omissions = new Map<string, Omission & { readonly address: Address }>();

  constructor(
    private readonly heap: Heap,
    private readonly open: (name: "CardCounts" | "OmissionCounts") => Address,
  ) {}

  card(name: string): Address {
    if (!this.cards.has(name)) this.cards.set(name, this.open("CardCounts"));
    return this.cards.get(name) as Address;
  }

  /** There is none if another build of the archetype has brought it already. */
  newOmission(omission: Omission): Address | undefined {
    const key = JSON.stringify(omission);
    if (this.omissions.has(key)) return undefined;
    return this.omissions.set(key, { ...omission, address: this.open("OmissionCounts") }).get(key)?.address;
  }

  tally(sumOf: (exact: Address) => Whole): Pick<FateTally, "cards" | "omissions"> {
    const { heap } = this;
    const cards = [...this.cards].map(([card, address]): CardTally => {
      const figures = CARD_FIGURES.map((name) => {
        const figure = heap.within("CardCounts", "figures", address, CARD_FIGURE[name]);
        return [name, { total: heap.read("Figure", "total", figure), squares: sumOf(figure) }];
      });
      return { card, ...Object.fromEntries(figures), takenIn: heap.read("CardCounts", "takenIn", address) };
    });
    const omissions = [...this.omissions.values()].map(({ address, ...omission }): OmissionTally => {
      const [fights, wins, draws] = (["fights", "wins", "draws"] as const).map((field) =>
        heap.read("OmissionCounts", field, address),
      );
      return { ...omission, fights, wins, draws };
    });
    return { ...(cards.length > 0 && { cards }), ...(omissions.length > 0 && { omissions }) };
  }
}
