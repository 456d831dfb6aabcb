import { afterEach, expect, test, vi } from "vitest";
import { ProgressLine } from "../../src/output/terminal/progress.js";

afterEach(() => vi.restoreAllMocks());

test("the time left goes by the pace of the fights, and not by the learning before them", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const line = new ProgressLine();
  const after = (seconds, fraction) => {
    now.mockReturnValue(1000 * seconds);
    line.update({ fights: 1e6 * fraction, fraction });
    return write.mock.lastCall[0];
  };
  expect(after(60, 0.001)).not.toContain("left");
  expect(after(66, 0.002)).not.toContain("left");
  expect(after(72, 0.501)).toContain("about 12 s left");
});
