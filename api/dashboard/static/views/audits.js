// All audit projects, and the form for a new one.

import { may } from "../lib/access.js";
import { get, send } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { capital, hostOf, number, pathOf, when } from "../lib/format.js";
import { action, ask, field, form, input } from "../lib/forms.js";
import {
  PAGE_SIZE,
  buttonLink,
  empty,
  heading,
  link,
  muted,
  offsetSteps,
  pager,
  pastTheEnd,
  table,
} from "../lib/parts.js";
import { go } from "../lib/router.js";
import { crawlState, issueCounts, nextCrawl, shownCrawl, startCrawl } from "./audit/crawl.js";
import { optionFields, optionsOf } from "./audit/options.js";

const COLUMNS = {
  Site: ({ id, url }) => [link(`#/audits/${id}`, hostOf(url)), muted(pathOf(url) !== "/" && pathOf(url))],
  State: (project) => crawlState(project.last_crawl),
  URLs: (project) => (project.report ? number(shownCrawl(project).total_urls) : "–"),
  Issues: (project) => (project.report ? [issueCounts(shownCrawl(project)), muted(source(project))] : "–"),
  "Last crawl": (project) => when(project.last_crawl?.start),
  Schedule: (project) => (project.schedule ? [capital(project.schedule), muted(nextCrawl(project))] : "–"),
};

function source(project) {
  const crawl = shownCrawl(project);
  if (crawl.id !== project.last_crawl.id) return ["From the crawl ", when(crawl.start)];
  return crawl.new_issues !== null && `${number(crawl.new_issues)} new, ${number(crawl.fixed_issues)} fixed`;
}

export function audits(route) {
  return {
    load: () => get("/api/v1/projects", { offset: route.query.offset, limit: PAGE_SIZE + 1 }),
    busy: ({ projects }) => projects.some((project) => project.last_crawl?.crawling),
    draw: ({ projects }) => [
      heading("Audits", {
        about: ["Whole-site crawls that find broken links, and faults in SEO, speed and shop data."],
        controls: may("write") && buttonLink("#/audits/new", "New audit", "primary"),
      }),
      projects.length ? table("Audits", projects.slice(0, PAGE_SIZE), COLUMNS) : pastTheEnd(route) || welcome(),
      projects.length > 0 && pager(route, offsetSteps(route, projects.length > PAGE_SIZE)),
    ],
  };
}

function welcome() {
  return empty(
    "Audit your first site",
    "shopcrawl reads every page, and lists what is wrong with how to fix it.",
    may("write") && buttonLink("#/audits/new", "Audit a site", "primary"),
    action("Audit the demo shop", async () => create({ url: (await get("/dashboard/state")).demo_url })),
  );
}

export function newAudit() {
  const start = (values) => createOrAsk({ url: values.url, ...optionsOf(values) });
  const fields = (defaults) => [
    field("Site address", input("url", "", { required: true, inputmode: "url", placeholder: "shop.example" })),
    el("details", el("summary", "Options"), optionFields(defaults)),
  ];
  return {
    load: () => get("/dashboard/state"),
    draw: (state) => [
      heading("New audit", { back: { href: "#/audits", label: "Audits" } }),
      el("div.card.narrow", form("Start audit", start, fields(state.audit_defaults))),
    ],
  };
}

/** A second audit of a site shares no history with the first, which is seldom meant. */
async function createOrAsk(options) {
  const { projects } = await get("/api/v1/projects", { site: options.url, limit: 5 });
  if (!projects.length) return create(options);
  const entry = ({ id, url, last_crawl: last }) =>
    el("div", link(`#/audits/${id}`, `Open the audit of ${url}`), muted(last && ["Crawled ", when(last.start)]));
  ask(
    `${hostOf(projects[0].url)} has an audit already`,
    "Add a second audit",
    () => create(options),
    el("p", "Crawl that one again to see what is new and fixed. A second audit starts with no history."),
    projects.map(entry),
  );
}

async function create(options) {
  const project = await send("POST", "/api/v1/projects", options);
  try {
    await startCrawl(project);
  } catch (error) {
    // Otherwise each try would leave one more project behind.
    await send("DELETE", `/api/v1/projects/${project.id}`);
    throw error;
  }
  go(`/audits/${project.id}`);
}
