// A project's crawls, and their counts drawn over time.

import { get } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { capital, count, duration, moment, number } from "../../lib/format.js";
import { field, filters, select } from "../../lib/forms.js";
import { PAGE_SIZE, badge, muted, offsetSteps, pager, table } from "../../lib/parts.js";
import { SEVERITY_TONES, crawlState, issueCounts, projectPath } from "./crawl.js";
import { coverage, crawlLink } from "./summary.js";
import { trendChart } from "./trend.js";

const MOST_CRAWLS = 1000;
const DRAWN_CRAWLS = 52;

export const historyTab = {
  label: "History",

  load: ({ project }) =>
    Promise.all([
      get(`${projectPath(project)}/crawls`, { limit: MOST_CRAWLS }),
      get(`${projectPath(project)}/trend`, { limit: DRAWN_CRAWLS }),
    ]),

  draw([{ crawls }, { crawls: points }], audit) {
    const { route } = audit;
    const offset = Number(route.query.offset ?? 0);
    const rows = crawls.slice(offset, offset + PAGE_SIZE);
    const total = `${crawls.length === MOST_CRAWLS ? "The newest " : ""}${count(crawls.length, "crawl")}`;
    return [
      el(
        "div.trend",
        points.length > 1 ? trend(audit, points) : muted("The trend is drawn once two crawls have ended."),
      ),
      table("Crawls", rows, columns(audit.project)),
      pager(route, offsetSteps(route, offset + PAGE_SIZE < crawls.length), total),
    ];
  },
};

function trend({ project, types, route }, points) {
  const chosen = types.find(({ type }) => type === route.query.type);
  const chart = (title, tone, valueOf) => trendChart(project, points, { title, tone, valueOf });
  const charts = chosen
    ? chart(chosen.issue, SEVERITY_TONES[chosen.severity], (crawl) => crawl.issue_counts[chosen.type] ?? 0)
    : Object.entries(SEVERITY_TONES).map(([name, tone]) =>
        chart(`${capital(name)}s`, tone, (crawl) => crawl[`${name}s`]),
      );
  const choices = [["", "All, by severity"], ...types.map((type) => [type.type, type.issue])];
  return [
    filters(route, field("Type of issue", select("type", chosen?.type, choices))),
    el(
      "div.charts",
      charts,
      chart("URLs read", "plain", (crawl) => crawl.total_urls),
    ),
    points.some((crawl) => !crawl.comparable) &&
      muted("A hollow dot is a crawl that covered other pages or counted in another way, so it is off the line."),
  ];
}

function columns(project) {
  const took = ({ start, end }) => end && `, in ${duration((new Date(end) - new Date(start)) / 1000)}`;
  const change = (crawl, view, text) => el("div", crawlLink(project, `${crawl.id}/${view}`, text));
  const pageChanges = (crawl) => Object.values(crawl.page_changes ?? {}).reduce((sum, each) => sum + each, 0);
  return {
    Crawl: (crawl) => [
      crawlLink(project, crawl.id, `Crawl ${crawl.id}`),
      crawl.id === project.report_crawl_id && [" ", badge("info", "Report")],
      muted(moment(crawl.start), crawl.scheduled && ", scheduled"),
    ],
    Outcome: (crawl) => [crawlState(crawl), muted(crawl.error ?? [capital(coverage(crawl)), took(crawl)])],
    URLs: (crawl) => number(crawl.total_urls),
    Issues: issueCounts,
    Changes: (crawl) =>
      crawl.new_issues === null
        ? "–"
        : el(
            "div.muted",
            ["new", "fixed"].map((name) =>
              change(crawl, `issues?change=${name}`, `${number(crawl[`${name}_issues`])} ${name}`),
            ),
            pageChanges(crawl) > 0 && change(crawl, "changes", count(pageChanges(crawl), "page change")),
          ),
  };
}
