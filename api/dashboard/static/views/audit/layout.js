// Places a site's pages on rings around its start page.
//
// Menus link almost every page to every other, which a force layout turns into a slow, solid ball. So each page keeps
// one link, from a page that is nearer to the start, and gets a share of the circle as large as its branch.

const RING_GAP = 150;
const PAGE_GAP = 20;
const MOST_ROWS = 12;
const WIDENING = 1.5;

/** Each page with its `position`, its `parent` if it has one, and its `weight`: the pages at the ends of its branch. */
export function placePages(pages, links) {
  const places = new Map(pages.map((page) => [page.id, { page, children: [], weight: 0 }]));
  for (const { source, target } of links) {
    const [from, to] = [places.get(source), places.get(target)];
    if (!to.parent && from.page.depth < to.page.depth) {
      to.parent = from;
      from.children.push(to);
    }
  }
  const ordered = [...places.values()].sort((a, b) => a.page.depth - b.page.depth);
  if (!ordered.length) return [];
  const [start, ...others] = ordered;
  // Pages that only a sitemap lists have no line, but still need a place.
  start.children.push(...others.filter((place) => !place.parent));
  for (const place of ordered.toReversed()) {
    place.weight = place.children.reduce((sum, child) => sum + child.weight, 0) || 1;
  }
  Object.assign(start, { position: { x: 0, y: 0 }, angle: 0, radius: 0 });
  for (const place of ordered) placeChildren(place, (2 * Math.PI) / start.weight);
  return ordered;
}

function placeChildren(parent, anglePerWeight) {
  const ring = parent.radius + RING_GAP;
  // Where one ring has no room for neighbours side by side, they take turns on several.
  const rows = Math.min(Math.ceil(PAGE_GAP / (ring * anglePerWeight)), MOST_ROWS);
  const outermost = ring + (rows - 1) * PAGE_GAP;
  let angle = parent.angle;
  parent.children.forEach((child, index) => {
    const middle = angle + (child.weight * anglePerWeight) / 2;
    const radius = child.weight >= rows ? outermost : ring + (index % rows) * PAGE_GAP;
    const position = { x: WIDENING * radius * Math.cos(middle), y: radius * Math.sin(middle) };
    Object.assign(child, { angle, position, radius: outermost });
    angle += child.weight * anglePerWeight;
  });
}
