import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder holds all that the tests write, and is removed when they end. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "tests-"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
