// Takes the key from the foot of the picture, where it would scroll away, and keeps it under the map.

import { map } from "./board.js";
import { $, drawing, make } from "./dom.js";
import { on } from "./state.js";

const legend = make("ul", { id: "key", ariaLabel: "The map's key" });
$("frame").after(legend);

on("view", ({ afresh }) => {
  const svg = $("map").querySelector("svg");
  const footer = svg.querySelector("[data-footer]");
  if (!footer) return;
  const samples = [...footer.querySelectorAll("[data-key]")].map((sample) =>
    make("li", {}, drawing("-13 -8 26 16", sample), sample.dataset.key));
  const notes = [...footer.querySelectorAll("[data-note]")].map(({ dataset }) => make("li", {}, dataset.note));
  legend.replaceChildren(...samples, ...notes);
  const box = svg.viewBox.baseVal;
  svg.setAttribute("height", (svg.getAttribute("height") * footer.dataset.footer) / box.height);
  box.height = Number(footer.dataset.footer);
  footer.remove();
  if (afresh) map.fit(); // the key has taken some of its room
});
