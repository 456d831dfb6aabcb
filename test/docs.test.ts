import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/files.js";

const filesUnder = (folder, kind) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => kind.test(path))
    .map((path) => join(folder, path));

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const proseOf = (page) => read(page).replace(/^```[\s\S]*?^```/gm, "");
const pages = ["README.md", "CHANGELOG.md", ...filesUnder("docs", /\.md$/)];

/** As GitHub names them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test("every relative link in the docs leads to a file, and to a heading in it", () => {
  const links = pages.flatMap(linksOf);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(links.filter(({ anchor }) => anchor)).not.toEqual([]);
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(({ target }) => target);
  expect(pages.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});

test("every page that the source, a scenario or a starter names exists", () => {
  const named = ["src", "scenarios", "starters"]
    .flatMap((folder) => filesUnder(folder, /\.(ts|yaml)$/))
    .flatMap((file) => read(file).match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !existsSync(join(ROOT, page)))).toEqual([]);
});
