import { besideC } from "./support.js";

await besideC("clash", 2_000_000, 1);
