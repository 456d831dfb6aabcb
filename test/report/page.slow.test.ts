import { join } from "node:path";
import { expect, test } from "vitest";
import { html } from "../../src/output/page/html.js";
import { page } from "../../src/output/page/page.js";
import { panels } from "../../src/output/page/parts.js";
import { table } from "../../src/output/page/table.js";
import { browserTest, openPage } from "../support/browser.js";
import { folderWith } from "../support/files.js";

const NAME = `</script><!--<img src=x onerror=alert(1)> "it's" &amp;`;

function open(body, data) {
  const text = page({ title: NAME, summary: NAME, version: "1", sections: [{ id: "s", heading: NAME, body }], data });
  return openPage(join(folderWith({ "page.html": text }), "page.html"));
}

test("a template escapes its values, but not markup that a template made", () => {
  const items = ["<", 1].map((item) => html`<li>${item}</li>`);
  expect(html`<ul title="${'"'}">${items}${false}${undefined}</ul>`.markup).toBe(
    '<ul title="&quot;"><li>&lt;</li><li>1</li></ul>',
  );
});

browserTest("a name stays text in the title, a table, an attribute and the data", async () => {
  const { page, errors, requests } = await open(table({ label: NAME, head: [NAME], rows: [[NAME]] }), [NAME]);
  expect(await page.locator("h1, h2, th").allTextContents()).toEqual([NAME, NAME, NAME, NAME]);
  expect(await page.getAttribute(".scroll", "aria-label")).toBe(NAME);
  expect(JSON.parse(await page.textContent("#data"))).toEqual([NAME]);
  expect([...errors, ...requests]).toEqual([]);
});

browserTest("a page refuses to load a file or to run a script that is not its own", async () => {
  const { page, errors } = await open(html`<img src="beside.png"><script>document.title = "ran"</script>`);
  expect(await page.title()).not.toBe("ran");
  expect(errors.filter((error) => error.includes("Content Security Policy"))).toHaveLength(2);
});

browserTest("a menu of panels shows the one that the address names", async () => {
  const { page, errors } = await open(
    panels("draft", "Draft", [
      { name: "x", body: "one" },
      { name: NAME, body: "two" },
    ]),
  );
  const shown = () => page.locator("[data-panel]:visible").allInnerTexts();
  expect(await shown()).toEqual(["one"]);
  await page.selectOption("select", NAME);
  await page.waitForURL(/draft=/);
  await page.reload();
  expect(await shown()).toEqual(["two"]);
  await page.goBack();
  await expect.poll(shown).toEqual(["one"]);
  expect(errors).toEqual([]);
});
