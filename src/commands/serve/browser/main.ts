import { h, render } from "preact";
import { element } from "../../../output/page/browser/document.js";
import { Connection } from "./connection.js";
import { Editor } from "./editor.js";
import { ResultsPane } from "./results-pane.js";
import { keepScrollInHistory } from "./scroll-history.js";
import { Notices, Toolbar } from "./toolbar.js";

const toolbar = element("header .summary");
const editor = Object.assign(document.createElement("aside"), { id: "editor", ariaLabel: "Values" });
const notices = Object.assign(document.createElement("div"), { id: "notices" });
element("main").before(editor);
element("main").prepend(notices);
element("main").append(element("footer"));
toolbar.replaceChildren();

const connection = new Connection(show);
const results = new ResultsPane(connection);

function show(): void {
  render(h(Toolbar, { connection }), toolbar);
  render(h(Notices, { connection }), notices);
  render(h(Editor, { connection }), editor);
  results.show(connection.parts.report);
  document.body.dataset.phase = connection.phase;
}

addEventListener("hashchange", show);
keepScrollInHistory(element("main"));
show();

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  // While a value is being typed, these keys are the text box's own.
  const isTyping = (event.target as Element).matches("[data-typing], [type=search]");
  if (isTyping || event.defaultPrevented) return;
  if (key === "escape" && connection.hasBadEdit) connection.act({ kind: "undo" });
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  connection.act({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
});
