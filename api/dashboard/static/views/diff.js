// Two versions side by side, with the words that differ marked.

import { el } from "../lib/dom.js";
import { moment } from "../lib/format.js";

const HEADING_MARKS = /^#+(?: |$)/;
const TABLE_RULE = /^\|[-:| ]+$/;

export function diffTable({ old, new: latest, hunks }) {
  const header = (label, version) =>
    el("th", { scope: "col" }, label, " ", el("span.muted", moment(version.created_at)));
  const gap = () => el("tr.gap", el("td", { colspan: 2 }, "Unchanged lines are left out"));
  return el(
    "table.diff",
    { "aria-label": "Differences" },
    el("thead", el("tr", header("Before", old), header("After", latest))),
    hunks.map((rows, index) => el("tbody", index > 0 && gap(), rows.map(line))),
  );
}

function line(row) {
  if (row.kind === "same" && TABLE_RULE.test(row.new[0].text)) return null;
  return el(`tr.${row.kind}`, side("old", row.old, "del"), side("new", row.new, "ins"));
}

function side(name, [first, ...rest], mark) {
  if (!first) return el("td.absent");
  // A heading is shown in bold without its marks, unless they are part of what changed.
  const spans = [first.changed ? first : { text: first.text.replace(HEADING_MARKS, "") }, ...rest];
  const cell = HEADING_MARKS.test(first.text) ? `td.${name}.bold` : `td.${name}`;
  return el(
    cell,
    { dir: "auto" },
    spans.map((span) => marked(span, mark)),
  );
}

function marked({ text, changed }, mark) {
  const words = text.trimStart();
  return changed ? [text.slice(0, text.length - words.length), el(mark, words)] : text;
}
