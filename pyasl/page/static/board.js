// The one map, which shows each view's picture.

import { useTool } from "./drawing.js";
import { click } from "./hand.js";
import { MapView } from "./map.js";
import { layRoad } from "./road.js";
import { on, set, state } from "./state.js";

function use(first, second, { joining, trail }) {
  if (state.tool.aim === "chain") layRoad(first, second, trail);
  else if (state.tool.action !== "play" || second) useTool(first, second, trail);
  else click(first, joining, () => useTool(first, null));
}

export const map = new MapView(use, (spot) => spot?.hex !== state.pointed?.hex && set("pointed", spot));

map.aim = state.tool.aim;
on("tool", (tool) => (map.aim = tool.aim));
on("hand", (hand) => {
  if (state.tool.action === "play") map.aim = hand?.kind?.startsWith("side") ? "edge" : "hex";
});
on("pen", (spot) => (map.pen = spot));
on("view", (view) => map.show(view.picture, view.action, view.afresh));
