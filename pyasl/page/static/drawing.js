// The tools that draw terrain, place counters and ask about the ground. They are folded away until wanted.

import { act } from "./asking.js";
import { $, make, nationName } from "./dom.js";
import { on, set, start, state } from "./state.js";

export function useTool(first, second) {
  act("click", { tool: state.tool.label, start: first, end: second, nation: $("nation").value, level: $("level").value || null });
}

function choose(tool) {
  set("tool", tool);
  $("hint").textContent = tool.hint;
  $("nation-choice").hidden = !["unit", "counter"].includes(tool.action);
}

function fold(open) {
  $("drawing").hidden = !open;
  $("draw").setAttribute("aria-expanded", open);
  if (!open) $("tools").querySelector("input").click();
}

for (const group of new Set(start.tools.map((each) => each.group))) {
  const buttons = start.tools.filter((each) => each.group === group).map((each) => make("label", {},
    make("input", { type: "radio", name: "tool", checked: each === start.tools[0], onchange: () => choose(each) }),
    make("span", {}, each.label)));
  $("tools").append(make("b", {}, group), make("div", {}, ...buttons));
}
for (const nation of start.nations) $("nation").add(new Option(nationName(nation), nation));
for (const level of start.levels) $("level").add(new Option(level));
choose(start.tools[0]);

$("draw").onclick = () => fold($("drawing").hidden);
$("blockhouse").onclick = ({ target }) => target.value && act("blockhouse", { state: target.value });
on("view", (view) => {
  $("blockhouse").hidden = !view.blockhouse;
  for (const button of $("blockhouse").children) button.setAttribute("aria-pressed", button.value === view.blockhouse);
});
