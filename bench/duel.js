import { besideC } from "./support.js";

await besideC("duel", 10_000_000, 1);
