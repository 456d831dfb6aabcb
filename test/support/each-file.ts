import { afterAll } from "vitest";
import { closeBrowser } from "./browser.js";
import { endKeptThreads } from "./warm-threads.js";

afterAll(closeBrowser);
afterAll(endKeptThreads);
