// The list of units. It is read from the picture, so it holds only what the side in view may see.

import { $, drawing, make, nationName, shape } from "./dom.js";
import { fanOut } from "./fan.js";
import { on } from "./state.js";

const LEAST_WIDTH = 34; // in pixels, of a counter that has been found
const MOST_STEPS = 6;

const filter = make("input", { type: "search", placeholder: "Find a name, hex or marker", ariaLabel: "Find a unit", oninput: list });
const rows = make("div");
const count = make("small");
const counters = () => [...$("map").querySelectorAll("[data-stack] > [data-unit]")].filter((each) => each.dataset.unit);

function inSight(counter) {
  const [{ x, y, width, height }, view] = [counter.getBoundingClientRect(), $("map").getBoundingClientRect()];
  return x + width / 2 > view.left && x + width / 2 < view.right && y + height / 2 > view.top && y + height / 2 < view.bottom;
}

function tally() {
  const all = counters();
  const away = all.filter((counter) => !inSight(counter)).length;
  count.textContent = away ? `${all.length}, with ${away} out of view` : all.length;
}

function find(counter) {
  const plate = counter.querySelector("rect");
  for (let step = 0; step < MOST_STEPS && plate.getBoundingClientRect().width < LEAST_WIDTH; step += 1) $("zoom-in").click();
  $("frame").scrollIntoView({ block: "nearest" });
  const [at, view] = [plate.getBoundingClientRect(), $("map").getBoundingClientRect()];
  $("map").scrollBy(at.x + at.width / 2 - view.x - view.width / 2, at.y + at.height / 2 - view.y - view.height / 2);
  fanOut(counter.parentElement);
  for (const ring of $("map").querySelectorAll(".found")) ring.remove();
  const faces = [...$("map").querySelectorAll("#fan [data-face]")].filter(({ dataset }) => dataset.face === counter.dataset.unit);
  for (const group of [counter, ...faces]) {
    const { x, y, width, height } = group.querySelector("rect").getBBox();
    group.append(shape("rect", { class: "found", x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 4 }));
  }
}

function row(counter) {
  const { unit } = counter.dataset;
  const face = [...counter.parentElement.querySelectorAll("[data-face]")].find(({ dataset }) => dataset.face === unit);
  const words = counter.querySelector("title").textContent.slice(`${unit}: `.length);
  const said = make("span", {}, make("b", {}, unit), " ", words);
  return make("button", { onclick: () => find(counter) }, drawing("-20 -20 40 40", face ?? counter), said);
}

function list() {
  if (!$("roster").open) return;
  const wanted = filter.value.toLowerCase().split(/\s+/);
  const found = counters()
    .filter((counter) => wanted.every((word) => counter.querySelector("title").textContent.toLowerCase().includes(word)))
    .sort((a, b) => a.dataset.unit.localeCompare(b.dataset.unit, "en", { numeric: true }));
  const nations = [...new Set(found.map(({ dataset }) => dataset.nation))].sort();
  rows.replaceChildren(...nations.flatMap((nation) => [
    make("h3", {}, nationName(nation) || "No nation"),
    ...found.filter(({ dataset }) => dataset.nation === nation).map(row),
  ]));
  if (!found.length) rows.append(make("p", { className: "empty" }, "No unit matches."));
}

$("units").append(filter, rows);
$("roster").querySelector("summary").append(count);
$("roster").addEventListener("toggle", list);
$("map").addEventListener("scroll", tally, { passive: true });
on("view", () => {
  $("roster").hidden = !counters().length;
  tally();
  list();
});
