// All shops as one table: filtered, sorted, exported, and acted on together.

import { may } from "../lib/access.js";
import { get } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { count, duration, number, range } from "../lib/format.js";
import { action } from "../lib/forms.js";
import {
  PAGE_SIZE,
  buttonLink,
  downloads,
  empty,
  heading,
  link,
  offsetSteps,
  pager,
  pastTheEnd,
} from "../lib/parts.js";
import { notice } from "../lib/problems.js";
import { addShop } from "./add-shops.js";
import { filterForm, questionOf } from "./shop-list/filters.js";
import { Selection } from "./shop-list/selection.js";
import { shopTable } from "./shop-list/table.js";

const LONG_WAIT_SECONDS = 300;

export function shops(route) {
  // As in the bookmarks of release 0.1.0.
  if (route.query.failing) route.query = { ...route.query, failing: null, state: "failing" };
  const question = questionOf(route.query);
  const isFiltered = Object.keys(question).length > 0;
  const query = { ...question, sort: route.query.sort };
  const page = { offset: route.query.offset, limit: PAGE_SIZE, count: true };
  const selection = new Selection(query);
  return {
    load: () => Promise.all([get("/api/shops", { ...query, ...page }), get("/dashboard/state")]),
    busy: ([, { jobs }]) => jobs.pending + jobs.running > 0,
    draw: ([list, state]) => [
      heading("Shops", {
        about: [count(list.total, isFiltered ? "matching shop" : "shop"), queueSummary(state.jobs)],
        controls: [
          list.total > 0 && downloads("/api/shops/export", query),
          may("scrape", "batch") && buttonLink("#/shops/add", "Add shops", "primary"),
        ],
      }),
      el("div", queueWarning(state)),
      list.total || isFiltered ? listing(route, list, selection, state.platforms) : welcome(state.demo_url),
    ],
  };
}

function queueSummary({ pending, running }) {
  return pending + running > 0 && `${number(running)} being scraped, ${number(pending)} queued`;
}

function queueWarning({ jobs, oldest_pending_seconds: waited }) {
  if (waited < LONG_WAIT_SECONDS) return null;
  const advice = jobs.running
    ? ["The nodes are busy. To get through the queue sooner, add one with ", el("code", "shopcrawl worker")]
    : ["No job is running. ", link("#/service", "Check that a scrapyd node is reachable")];
  return notice("warn", `The oldest queued job has waited ${duration(waited)}.`, advice);
}

function welcome(demoUrl) {
  if (!may("scrape", "batch")) return empty("No shops yet", "They appear here once they are added.");
  return empty(
    "Watch your first shop",
    "Give shopcrawl an address. It finds the shipping, contact, terms and FAQ pages, and tells you when they change.",
    buttonLink("#/shops/add", "Add a shop", "primary"),
    action("Try the demo shop", () => addShop({ url: demoUrl }), "plain", "scrape"),
  );
}

function listing(route, list, selection, platforms) {
  const { shops: shown, total, undecided } = list;
  const offset = Number(route.query.offset ?? 0);
  const doubt = "What you ask could not be read there, or was not looked for yet.";
  selection.follow(list);
  return el(
    "div.shop-list",
    filterForm(route, platforms),
    el("div", undecided > 0 && notice("info", `Undecided, and not listed: ${count(undecided, "shop")}.`, doubt)),
    shown.length ? [selection.bar(), shopTable(route, shown, selection.tickBox)] : pastTheEnd(route) || noMatch(),
    shown.length > 0 &&
      pager(route, offsetSteps(route, offset + shown.length < total), range(offset, shown.length, total)),
  );
}

const noMatch = () =>
  empty("No shop matches", "Try fewer filters, or a shorter address.", buttonLink("#/shops", "Show all shops"));
