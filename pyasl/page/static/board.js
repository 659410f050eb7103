// The one map, which shows each view's picture.

import { useTool } from "./drawing.js";
import { MapView } from "./map.js";
import { on, state } from "./state.js";

export const map = new MapView(useTool);

map.aim = state.tool.aim;
on("tool", (tool) => (map.aim = tool.aim));
on("view", (view) => map.show(view.picture, view.action, view.afresh));
