// The link graph, drawn by Cytoscape.

import { get } from "../../lib/api.js";
import { button, el } from "../../lib/dom.js";
import { count, number, within } from "../../lib/format.js";
import { field, input } from "../../lib/forms.js";
import { actions, link, muted } from "../../lib/parts.js";
import { problem } from "../../lib/problems.js";
import { placePages } from "./layout.js";
import { getList, siteLink, statusBadge, statusTone, tabLink } from "./lists.js";

const LEGEND = { good: "OK", warn: "Redirect", bad: "Broken" };
const BROKEN_PAGES = { status: "broken", kind: "page" };
const MOST_LABELS = 40;
const ZOOM_STEP = 1.4;

export const graphTab = {
  label: "Graph",
  needsWholeCrawl: true,
  load: () => null,
  // It is drawn anew when the crawl has doubled or ended. In between, it stays as the user has moved it.
  draw(_, audit) {
    const { id, end, total_urls: read } = audit.crawl;
    const graph = el("link-graph", { "data-keep": `${id} ${end ?? Math.floor(Math.log2(read))}` });
    return Object.assign(graph, { audit });
  },
};

class LinkGraph extends HTMLElement {
  async connectedCallback() {
    this.replaceChildren(el("p.loading", "Drawing the graph…"));
    try {
      const [graph, broken, { default: cytoscape }] = await Promise.all([
        get("/api/visualization_data", { project: this.audit.project.id, crawl: this.audit.crawl.id }),
        getList(this.audit, "pages", { ...BROKEN_PAGES, limit: 1 }),
        import("../../vendor/cytoscape-3.35.1.min.js"),
      ]);
      if (this.isConnected) this.draw(cytoscape, graph, broken.total);
    } catch (error) {
      this.replaceChildren(
        problem(
          error,
          button("Try again", () => this.connectedCallback()),
        ),
      );
    }
  }

  disconnectedCallback() {
    this.cy?.destroy();
  }

  draw(cytoscape, { nodes, edges, visualized_pages: shown, total_pages: total }, broken) {
    const summary = shown < total ? `${number(shown)} of ${count(total, "page")}` : count(total, "page");
    const container = el("div.canvas", { role: "img", "aria-label": `Link graph of ${summary}` });
    this.links = edges.map((edge) => edge.data);
    this.overview = muted(
      `${summary}, each joined to a page that leads to it. Choose one to see its links. `,
      broken > 0 && link(tabLink(this.audit, "pages", BROKEN_PAGES), `List the ${count(broken, "broken page")}`),
    );
    this.details = el("div", { role: "status" }, this.overview);
    this.replaceChildren(this.toolbar(nodes), el("div.card", container, el("div.caption", this.details, legend())));
    const elements = this.elements(nodes.map((node) => node.data));
    this.cy = cytoscape({
      container,
      elements,
      style: this.styles(),
      layout: { name: "preset", padding: 40 },
      maxZoom: 2,
    });
    this.cy.on("tap", ({ target }) => this.choose(target.isNode?.() ? target.data() : null));
  }

  elements(pages) {
    const placed = placePages(pages, this.links);
    const node = ({ page, position, weight }) => {
      const name = within(this.audit.project.url, page.id);
      const classes = [statusTone(page.status), (pages.length <= MOST_LABELS || page.depth === 0) && "named"];
      return { data: { ...page, name, size: 14 + 7 * Math.log(weight) }, position, classes: classes.filter(Boolean) };
    };
    const edge = ({ page, parent }) => ({ data: { source: parent.page.id, target: page.id } });
    return [...placed.map(node), ...placed.filter((each) => each.parent).map(edge)];
  }

  toolbar(nodes) {
    const box = input("page", "", { list: "graph-pages", placeholder: "A path or a title" });
    const find = (event) => {
      event.preventDefault();
      this.find(box.value.trim());
    };
    const names = nodes.map(({ data }) => el("option", { value: within(this.audit.project.url, data.id) }));
    const zoom = (factor) => () =>
      this.cy.zoom({
        level: this.cy.zoom() * factor,
        renderedPosition: { x: this.cy.width() / 2, y: this.cy.height() / 2 },
      });
    return el(
      "div.toolbar",
      el("form", { onsubmit: find, onchange: find }, field("Find a page", box)),
      el("datalist", { id: "graph-pages" }, names),
      actions(
        button("Zoom in", zoom(ZOOM_STEP)),
        button("Zoom out", zoom(1 / ZOOM_STEP)),
        button("Fit", () => this.cy.fit(40)),
      ),
    );
  }

  /** Searches the whole crawl, since a large site has pages that are not drawn. */
  async find(text) {
    // Enter sends both a change and a submit.
    if (text === this.sought) return;
    this.choose(null);
    if (!text) return;
    this.sought = text;
    this.scrollIntoView({ block: "nearest" });
    await this.report(async (isLatest) => {
      const first = async (query) =>
        (await getList(this.audit, "pages", { ...query, kind: "page", limit: 1 })).pages[0];
      const page = (await first({ url: text })) ?? (await first({ q: text }));
      if (!isLatest()) return;
      if (!page) return muted(`No page of this crawl has "${text}" in its address or title.`);
      const node = this.cy.getElementById(page.url);
      if (node.nonempty()) this.cy.zoom(Math.max(this.cy.zoom(), 1)).center(node);
      this.choose({ id: page.url, label: page.title || page.url, status: page.status_code });
    });
    if (this.sought === text) this.sought = null;
  }

  choose(page) {
    this.cy.remove("edge.chosen");
    this.cy.nodes().removeClass("chosen");
    this.turn = this.sought = null;
    if (!page) return this.details.replaceChildren(this.overview);
    const { id, label, status } = page;
    const isDrawn = this.cy.getElementById(id).addClass("chosen").nonempty();
    const own = this.links.filter(({ source, target }) => source === id || target === id);
    this.cy.add(own.map((data) => ({ data: { ...data }, classes: "chosen" })));
    const caption = (links) =>
      el(
        "div",
        el("div", statusBadge(status), " ", el("strong", label)),
        muted(siteLink(this.audit, id), " · ", links, !isDrawn && " · Not among the pages that are drawn"),
      );
    this.details.replaceChildren(caption("Counting its links…"));
    // The graph knows only the links between its own pages.
    const counted = async (query, word) => {
      const { total } = await getList(this.audit, "links", { ...query, limit: 1 });
      return link(tabLink(this.audit, "links", query), `${number(total)} ${word}`);
    };
    this.report(async () => {
      const [inbound, outbound] = await Promise.all([counted({ target: id }, "in"), counted({ source: id }, "out")]);
      return caption(["Links: ", inbound, ", ", outbound]);
    });
  }

  /** Shows what `load` gives under the graph, unless another page was chosen meanwhile. */
  async report(load) {
    const turn = (this.turn = Symbol());
    const isLatest = () => this.turn === turn && this.isConnected;
    const content = await load(isLatest).catch(problem);
    if (isLatest()) this.details.replaceChildren(content);
  }

  /** A canvas knows no CSS, so the theme's colours are read from the legend. */
  styles() {
    const colour = (selector) => getComputedStyle(this.querySelector(selector)).color;
    const text = { color: colour(".caption"), "font-size": 12, "text-valign": "bottom", "text-margin-y": 4 };
    const clipped = { "text-wrap": "ellipsis", "text-max-width": 170 };
    return Object.entries({
      node: { width: "data(size)", height: "data(size)", ...text, ...clipped },
      ...Object.fromEntries(
        Object.keys(LEGEND).map((tone) => [`.${tone}`, { "background-color": colour(`.legend .${tone}`) }]),
      ),
      "node.bad": { "z-index": 1 },
      "node.named, node.chosen": { label: "data(name)" },
      "node.chosen": { "border-width": 3, "border-color": text.color, "z-index": 2 },
      edge: { width: 1, "line-color": colour(".muted"), opacity: 0.3 },
      "edge.chosen": { "line-color": colour(".legend .good"), opacity: 0.6 },
    }).map(([selector, style]) => ({ selector, style }));
  }
}

const legend = () =>
  el(
    "div.legend",
    Object.entries(LEGEND).map(([tone, label]) => el(`span.${tone}`, label)),
  );

customElements.define("link-graph", LinkGraph);
