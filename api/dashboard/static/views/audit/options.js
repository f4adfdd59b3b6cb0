// The options of an audit, as form fields.

import { el } from "../../lib/dom.js";
import { checkbox, field, input, lines, textarea } from "../../lib/forms.js";
import { renderField } from "../settings.js";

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

export function optionFields(options) {
  return [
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
    ),
  ];
}

export function optionsOf(values) {
  return Object.fromEntries([
    ...each(SWITCHES, (name) => [name, values[name]]),
    ...each(NUMBERS, (name) => [name, values[name] === "" ? null : Number(values[name])]),
    ...each(PATTERNS, (name) => [name, lines(values[name])]),
    ["render", values.render],
  ]);
}
