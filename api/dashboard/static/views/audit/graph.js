// The link graph, drawn by Cytoscape.

import { get } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { count, number, within } from "../../lib/format.js";
import { field, input } from "../../lib/forms.js";
import { actions, muted } from "../../lib/parts.js";
import { problem } from "../../lib/problems.js";
import { placePages } from "./layout.js";
import { linksTo, siteLink, statusBadge, statusTone } from "./lists.js";

const LEGEND = { good: "OK", warn: "Redirect", bad: "Broken" };
const MOST_LABELS = 40;
const ZOOM_STEP = 1.4;

export const graphTab = {
  label: "Graph",
  load: () => null,
  // It is drawn anew when the crawl has doubled or ended. In between, it stays as the user has moved it.
  draw(_, project) {
    const { id, end, total_urls: read } = project.last_crawl;
    const graph = el("link-graph", { "data-keep": `${id} ${end ?? Math.floor(Math.log2(read))}` });
    return Object.assign(graph, { project });
  },
};

class LinkGraph extends HTMLElement {
  async connectedCallback() {
    this.replaceChildren(el("p.loading", "Drawing the graph…"));
    try {
      const [graph, { default: cytoscape }] = await Promise.all([
        get("/api/visualization_data", { project: this.project.id }),
        import("../../vendor/cytoscape-3.35.1.min.js"),
      ]);
      if (this.isConnected) this.draw(cytoscape, graph);
    } catch (error) {
      this.replaceChildren(problem(error));
    }
  }

  disconnectedCallback() {
    this.cy?.destroy();
  }

  draw(cytoscape, { nodes, edges, visualized_pages: shown, total_pages: total }) {
    const summary = shown < total ? `${number(shown)} of ${count(total, "page")}` : count(total, "page");
    const container = el("div.canvas", { role: "img", "aria-label": `Link graph of ${summary}` });
    this.links = edges.map((edge) => edge.data);
    this.details = el(
      "div",
      { role: "status" },
      muted(`${summary}, each joined to a page that leads to it. Choose one to see all its links.`),
    );
    this.replaceChildren(this.toolbar(nodes), el("div.card", container, el("div.caption", this.details, legend())));
    const elements = this.elements(nodes.map((node) => node.data));
    this.cy = cytoscape({
      container,
      elements,
      style: this.styles(),
      layout: { name: "preset", padding: 40 },
      maxZoom: 2,
    });
    this.cy.on("tap", ({ target }) => this.choose(target.isNode?.() ? target : null));
  }

  elements(pages) {
    const placed = placePages(pages, this.links);
    const node = ({ page, position, weight }) => {
      const name = within(this.project.url, page.id);
      const classes = [statusTone(page.status), (pages.length <= MOST_LABELS || page.depth === 0) && "named"];
      return { data: { ...page, name, size: 14 + 7 * Math.log(weight) }, position, classes: classes.filter(Boolean) };
    };
    const edge = ({ page, parent }) => ({ data: { source: parent.page.id, target: page.id } });
    return [...placed.map(node), ...placed.filter((each) => each.parent).map(edge)];
  }

  toolbar(nodes) {
    const find = ({ target }) => this.choose(this.cy.nodes().filter((node) => node.data("name") === target.value)[0]);
    const names = nodes.map(({ data }) => el("option", { value: within(this.project.url, data.id) }));
    const button = (label, onclick) => el("button", { type: "button", onclick }, label);
    const zoom = (factor) => () =>
      this.cy.zoom({
        level: this.cy.zoom() * factor,
        renderedPosition: { x: this.cy.width() / 2, y: this.cy.height() / 2 },
      });
    return el(
      "div.toolbar",
      field("Find a page", input("page", "", { list: "graph-pages", placeholder: "/path", onchange: find })),
      el("datalist", { id: "graph-pages" }, names),
      actions(
        button("Zoom in", zoom(ZOOM_STEP)),
        button("Zoom out", zoom(1 / ZOOM_STEP)),
        button("Fit", () => this.cy.fit(40)),
      ),
    );
  }

  choose(node) {
    this.cy.remove("edge.chosen");
    this.cy.nodes().removeClass("chosen");
    if (!node) return;
    const { id, label, status } = node.addClass("chosen").data();
    const own = this.links.filter(({ source, target }) => source === id || target === id);
    const inbound = own.filter(({ target }) => target === id).length;
    this.cy.add(own.map((data) => ({ data: { ...data }, classes: "chosen" })));
    this.details.replaceChildren(
      el("div", statusBadge(status), " ", el("strong", label)),
      muted(
        siteLink(this.project, id),
        ` · ${number(inbound)} in, ${number(own.length - inbound)} out · `,
        linksTo(this.project, id),
      ),
    );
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
      "node.named, node.chosen": { label: "data(name)" },
      "node.chosen": { "border-width": 3, "border-color": text.color, "z-index": 1 },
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
