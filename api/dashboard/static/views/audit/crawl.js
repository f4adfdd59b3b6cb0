// A crawl's state, and the buttons that steer it.

import { send } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { count, due } from "../../lib/format.js";
import { action, ask, field, input } from "../../lib/forms.js";
import { actions, badge } from "../../lib/parts.js";
import { go } from "../../lib/router.js";

export const SEVERITY_TONES = { error: "bad", warning: "warn", notice: "info" };

export const projectPath = ({ id }) => `/api/v1/projects/${id}`;

export function crawlState(crawl) {
  if (!crawl) return badge("plain", "Not crawled");
  if (crawl.crawling && crawl.stopped) return badge("busy", "Stopping");
  if (crawl.status === "paused") return badge("warn", "Paused");
  if (crawl.crawling) return badge("busy", "Crawling");
  if (crawl.error) return badge("bad", "Ended early");
  if (crawl.stopped) return badge("warn", "Stopped");
  return crawl.coverage === "partial" ? badge("warn", "Partial") : badge("good", "Completed");
}

export const nextCrawl = ({ next_crawl_at: next }) => ["next ", due(next)];

export function issueCounts(crawl) {
  if (!crawl.total_urls) return "–";
  const found = Object.entries(SEVERITY_TONES).filter(([severity]) => crawl[`${severity}s`]);
  return found.length ? actions(found.map(([name, tone]) => badge(tone, count(crawl[`${name}s`], name)))) : "None";
}

/** `started` runs once the crawl is queued, which may be after a question. */
export function startCrawl(project, started) {
  const start = (login) => send("POST", `${projectPath(project)}/crawls`, login).then(started);
  if (!project.basic_auth) return start();
  return ask(
    "The site's login",
    "Start crawl",
    start,
    el("p", "It serves this one crawl, and is never stored."),
    field("User name", input("username", "", { required: true })),
    field("Password", input("password", "", { required: true, type: "password" })),
  );
}

export function crawlControls(project, route) {
  const crawl = project.last_crawl;
  const steer = (verb) => () => send("POST", `${projectPath(project)}/crawls/${verb}`);
  const follow = () => route.crawl && go(`/audits/${project.id}`);
  if (!crawl?.crawling)
    return action(crawl ? "Crawl again" : "Start crawl", () => startCrawl(project, follow), "primary");
  return [
    crawl.status === "paused" ? action("Resume", steer("resume"), "primary") : action("Pause", steer("pause")),
    action("Stop", steer("stop")),
  ];
}

/** The crawl whose results are shown: one under way, and else the project's report. */
export const shownCrawl = ({ last_crawl: last, report }) => (last?.crawling ? last : report);
