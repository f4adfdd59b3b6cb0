// The queue, the parts that the service depends on, and the way to scrapyd's console.

import { get } from "../lib/api.js";
import { el, outsideLink } from "../lib/dom.js";
import { capital, count, number } from "../lib/format.js";
import { badge, card, heading, link, muted, table, tiles } from "../lib/parts.js";

const PARTS = {
  sqlite: ["Database", "Check the data folder's disk."],
  postgres: ["Database", "Check that PostgreSQL is running."],
  redis: ["Redis", "Check SHOPCRAWL_REDIS_URL."],
  fetch: ["scrapyd", "No node takes runs. The server's log says why."],
  extract: ["Text extraction", "The server's log says why."],
  render: ["Browser", "Check SHOPCRAWL_CHROMIUM."],
  disk: ["Disk", "Make room for the data folder or the database. Work then resumes by itself."],
  accepting: ["Server", "It is shutting down."],
};

export function service() {
  return {
    load: () => Promise.all([get("/dashboard/state"), readiness()]),
    busy: ([{ jobs, crawls }]) => jobs.pending + jobs.running + crawls.pending + crawls.running > 0,
    draw: ([{ jobs, crawls, ...state }, { checks }]) => [
      heading("Service", {
        about: [
          `${state.sandbox ? "Test key" : "Key"} with the scopes ${state.scopes.join(", ")}`,
          state.tag && `Limited to the tag ${state.tag}`,
        ],
      }),
      tiles({
        Queued: work(jobs.pending, crawls.pending),
        Running: work(jobs.running, crawls.running),
        "Scrapes completed": number(jobs.completed),
        "Scrapes failed": number(jobs.failed),
      }),
      el(
        "div.columns",
        table("Health", Object.entries(checks), { Part: ([name]) => PARTS[name]?.[0] ?? name, State: health }),
        el(
          "div",
          !state.tag && consoles(state),
          card("API", link("/docs", "API reference"), muted("Every route, with its fields and errors.")),
        ),
      ),
    ],
  };
}

/** A service that is not ready answers 503, with the same checks. */
const readiness = () => get("/readyz").catch((error) => (error.reply?.checks ? error.reply : Promise.reject(error)));

function work(scrapes, audits) {
  const parts = audits > 0 && muted(count(scrapes, "scrape"), ", ", link("#/audits", count(audits, "audit")));
  return [number(scrapes + audits), parts];
}

function health([name, state]) {
  return state === "ok" ? badge("good", "Working") : [badge("bad", capital(state)), muted(PARTS[name]?.[1])];
}

function consoles({ consoles: urls, sandbox }) {
  const access = [
    "It lists runs and their logs. The user is shopcrawl, and ",
    el("code", "shopcrawl scrapyd-password"),
    " shows the password. A node on 127.0.0.1 opens only on the server itself, or through a tunnel.",
  ];
  return card(
    "scrapyd's console",
    urls.map((url) => el("div", outsideLink(url))),
    muted(sandbox ? "Log in with a live key to see the nodes." : access),
  );
}
