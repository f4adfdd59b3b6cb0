// Two versions side by side, with the words that differ marked.

import { el } from "../lib/dom.js";
import { moment } from "../lib/format.js";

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
  return el(`tr.${row.kind}`, side("old", row.old, "del"), side("new", row.new, "ins"));
}

function side(name, spans, mark) {
  if (!spans.length) return el("td.absent");
  const isHeading = /^#+ /.test(spans.map((span) => span.text).join(""));
  return el(
    `td.${name}${isHeading ? ".bold" : ""}`,
    { dir: "auto" },
    spans.map((span) => marked(span, mark)),
  );
}

function marked({ text, changed }, mark) {
  const words = text.trimStart();
  return changed ? [text.slice(0, text.length - words.length), el(mark, words)] : text;
}
