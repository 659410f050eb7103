// A road that is laid click by click. Where it ends is kept for each text, so Undo and Redo take the end along.

import { act, enqueue } from "./asking.js";
import { clickOf, undoable, useTool } from "./drawing.js";
import { on, set, state } from "./state.js";

const ends = new Map();
let laying = false;

const end = () => ends.get(state.draft.text) ?? null;

function mark(spot) {
  if (spot) ends.set(state.draft.text, spot);
  else ends.clear();
  set("pen", spot);
}

function finish() {
  if (laying) enqueue(() => mark(null));
  laying = false;
}

export function layRoad(spot, dragged, trail) {
  if (dragged) {
    finish();
    useTool(spot, dragged, trail);
    return;
  }
  laying = true;
  const click = clickOf(null, spot);
  const stretch = () => {
    const start = end();
    if (start && start.hex !== spot.hex) return { ...click, start };
    mark(start ? null : spot);
    return null;
  };
  undoable(() => act("click", stretch, (reply) => reply.error || mark(spot)));
}

on("draft", () => set("pen", end()));
on("tool", finish);
document.addEventListener("keydown", (event) => event.key === "Escape" && finish());
