import { besideC } from "./support.js";

await besideC("cards", 1_000_000, 1);
