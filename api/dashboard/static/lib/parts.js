// The pieces that views are built from.

import { withQuery } from "./api.js";
import { el } from "./dom.js";
import { linkTo } from "./router.js";

export const link = (href, ...content) => el("a", { href }, content);
export const buttonLink = (href, label, style = "plain") => el(`a.button.${style}`, { href }, label);
export const download = (path, query, label) => el("a.button", { href: withQuery(path, query), download: true }, label);
export const downloads = (path, query, verb = "Export") =>
  ["csv", "xlsx"].map((format) => download(path, { ...query, format }, `${verb} ${format.toUpperCase()}`));
export const badge = (tone, text) => el(`span.badge.${tone}`, text);
export const muted = (...content) => el("div.muted", content);
export const actions = (...controls) => el("div.actions", controls);
export const card = (title, ...content) => el("section.card", el("h2", title), content);
export const empty = (title, text, ...controls) =>
  el("div.card.empty", el("h2", title), el("p", text), actions(controls));

export function heading(title, { back, status, about, controls } = {}) {
  return el(
    "div.heading",
    el(
      "div",
      back && el("a.back", { href: back.href }, back.label),
      el("div.title", el("h1", { tabindex: -1 }, title), el("span", { role: "status" }, status)),
      about &&
        el(
          "p.about",
          about.filter(Boolean).map((part) => el("span", part)),
        ),
    ),
    actions(controls),
  );
}

/** `tabs` maps the last part of each address to an object with a `label`. */
export function tabBar(base, tabs, chosen) {
  const tab = ([name, { label }]) =>
    el("a", { id: `tab-${name}`, href: `${base}/${name}`, "aria-current": name === chosen && "page" }, label);
  return el("nav.tabs", { "aria-label": "Views" }, Object.entries(tabs).map(tab));
}

/** `figures` maps each label to its value. */
export function tiles(figures) {
  return el(
    "dl.tiles",
    Object.entries(figures).map(([label, value]) => el("div", el("dt", label), el("dd", value))),
  );
}

/** `columns` maps each header to a function that makes a row's cell. On a phone, each row becomes a small card. */
export function table(name, rows, columns) {
  const cells = (row) =>
    Object.entries(columns).map(([label, cell]) => el("td", { "data-label": label }, el("div", cell(row))));
  return el(
    "table.list",
    { "aria-label": name },
    el(
      "thead",
      el(
        "tr",
        Object.keys(columns).map((label) => el("th", { scope: "col" }, label)),
      ),
    ),
    el(
      "tbody",
      rows.map((row) => el("tr", cells(row))),
    ),
  );
}

/** `steps` maps each link's label to what it changes in the query, or to false where it leads nowhere. */
export function pager(route, steps, summary) {
  const step = ([label, change]) => change && buttonLink(linkTo(route, change), label);
  return el("nav.pager", { "aria-label": "More results" }, muted(summary), actions(Object.entries(steps).map(step)));
}

/** In place of an empty page of a list, unless it is the first. */
export const pastTheEnd = (route) =>
  Number(route.query.offset ?? route.query.before) > 0 &&
  empty("The list ends before this page", null, buttonLink(linkTo(route), "Go to its start"));

export const PAGE_SIZE = 50;

/** The `steps` of a list that is paged by `offset`. */
export function offsetSteps(route, hasMore) {
  const offset = Number(route.query.offset ?? 0);
  return {
    Previous: offset > 0 && { offset: Math.max(offset - PAGE_SIZE, 0) },
    Next: hasMore && { offset: offset + PAGE_SIZE },
  };
}
