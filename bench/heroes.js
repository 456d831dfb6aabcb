import { besideC } from "./support.js";

await besideC("heroes", 2_000_000, 1.5);
