// A shop's state in a word.

import { count, when } from "../../lib/format.js";
import { badge } from "../../lib/parts.js";

const JOB_STATES = {
  pending: ["busy", "Queued"],
  running: ["busy", "Scraping"],
  completed: ["good", "Completed"],
  failed: ["bad", "Failed"],
};

export const jobState = (status) => badge(...JOB_STATES[status]);
export const isUnderWay = (shop) => ["pending", "running"].includes(shop.last_job?.status);

export function shopState(shop) {
  if (isUnderWay(shop)) return jobState(shop.last_job.status);
  if (shop.failed_checks || shop.last_job?.status === "failed") return jobState("failed");
  if (shop.stale_pages) return badge("warn", `${count(shop.stale_pages, "page")} stale`);
  if (!Object.values(shop.page_counts).some(Boolean)) return badge("warn", "No pages found");
  return badge("good", "Up to date");
}

export function nextCheck(shop, { next_scrape_at: next }) {
  if (!shop.schedule_enabled) return "off";
  return isUnderWay(shop) || (next && new Date(next) - Date.now() < 60_000) ? "now" : when(next);
}
