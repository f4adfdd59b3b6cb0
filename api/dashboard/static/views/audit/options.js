// The options of an audit, as form fields.

import { el } from "../../lib/dom.js";
import { checkbox, field, input, lines, select, textarea } from "../../lib/forms.js";
import { InputError } from "../../lib/problems.js";
import { FREQUENCIES, renderField } from "../settings.js";

const SWITCHES = {
  crawl_sitemap: "Read the sitemaps",
  check_assets: "Check images, scripts and styles",
  check_external_links: "Check links to other sites",
  allow_subdomains: "Include subdomains",
  follow_nofollow: "Follow nofollow links",
  ignore_robots_txt: "Ignore robots.txt",
  basic_auth: "The site asks for a login",
  pagespeed: "Measure PageSpeed",
};
const NUMBERS = {
  max_pages: ["Most pages", { min: 1, placeholder: "No limit" }],
  max_depth: ["Most clicks from the start", { min: 0, placeholder: "No limit" }],
  concurrency: ["Requests at once", { min: 1, max: 128, required: true }],
};
const PATTERNS = { include: "Read only URLs that match", exclude: "Skip URLs that match" };

const each = (fields, make) => Object.entries(fields).map(([name, label]) => make(name, label));

export function optionFields(options, urls = []) {
  const columns = Object.entries(options.extract).map((pair) => pair.join("="));
  return [
    el(
      "div.pairs",
      field("Schedule", select("schedule", options.schedule, [["", "Only when asked"], ...FREQUENCIES])),
      field(
        "Set the next crawl to",
        input("next_crawl_at", "", { type: "datetime-local" }),
        "Optional, in your time zone. Later crawls keep to it.",
      ),
    ),
    el(
      "div.pairs",
      each(SWITCHES, (name, label) => field(label, checkbox(name, options[name]))),
    ),
    el(
      "div.pairs",
      each(NUMBERS, (name, [label, limits]) => field(label, input(name, options[name], { type: "number", ...limits }))),
      renderField(options.render),
      each(PATTERNS, (name, label) =>
        field(label, textarea(name, options[name]), "A regular expression on each line."),
      ),
      field(
        "Read only these URLs",
        textarea("urls_text", urls),
        "One on each line, or rows from a spreadsheet. Empty for the whole site.",
      ),
      field(
        "Columns of your own",
        textarea("extract", columns, { placeholder: "price=.price" }),
        "A name, = and a CSS selector on each line. They show under Pages.",
      ),
    ),
  ];
}

export function optionsOf(values, shown = {}) {
  return Object.fromEntries([
    ...each(SWITCHES, (name) => [name, values[name]]),
    ...each(NUMBERS, (name) => [name, values[name] === "" ? null : Number(values[name])]),
    ...each(PATTERNS, (name) => [name, lines(values[name], shown[name])]),
    ["render", values.render],
    ["schedule", values.schedule || null],
    ["next_crawl_at", values.next_crawl_at ? new Date(values.next_crawl_at).toISOString() : undefined],
    ["urls_text", values.urls_text],
    ["extract", columnsOf(values.extract)],
  ]);
}

function columnsOf(text) {
  const columns = new Map();
  for (const line of lines(text)) {
    const [, name, selector] = /^([^=]+?)\s*=\s*(.+)$/.exec(line) ?? [];
    if (!name) throw new InputError(`"${line}" is no column. Write a name, = and a selector, such as price=.price`);
    if (columns.has(name)) throw new InputError(`Two columns are named ${name}.`);
    columns.set(name, selector);
  }
  return Object.fromEntries(columns);
}
