// The tools that draw terrain, place counters and ask about the ground. They are folded away until wanted.

import { act, enqueue } from "./asking.js";
import { $, make, nationName } from "./dom.js";
import { on, set, start, state } from "./state.js";
import { change } from "./work.js";

// Returns what the job `click` takes, with the tool and its choices as they are now.
export function clickOf(first, second, trail = []) {
  const [level, endLevel] = [$("level"), $("end-level")].map((list) => list.value || null);
  return { tool: state.tool.label, start: first, end: second, nation: $("nation").value, level, end_level: endLevel, trail };
}

// Makes an edit. Undo can be pressed before its reply, and then waits its turn.
export function undoable(edit) {
  $("undo").disabled = false;
  edit();
  enqueue(() => change({}));
}

export function useTool(first, second, trail) {
  const send = () => act("click", clickOf(first, second, trail));
  if (state.tool.group === "Ask") send();
  else undoable(send);
}

function choose(tool) {
  set("tool", tool);
  $("hint").textContent = tool.hint;
  $("nation-choice").hidden = !["unit", "counter"].includes(tool.action);
  $("end-choice").hidden = tool.aim !== "pair";
  $("level-name").textContent = tool.aim === "pair" ? "From" : "Level";
  $("end-level").value = "";
}

function fold(open) {
  $("drawing").hidden = !open;
  $("draw").setAttribute("aria-expanded", open);
  if (open) return;
  $("tools").querySelector("input").click();
  $("level").value = "";
}

for (const group of new Set(start.tools.map((each) => each.group))) {
  const buttons = start.tools.filter((each) => each.group === group).map((each) => make("label", {},
    make("input", { type: "radio", name: "tool", checked: each === start.tools[0], onchange: () => choose(each) }),
    make("span", {}, each.label)));
  $("tools").append(make("b", {}, group), make("div", {}, ...buttons));
}
for (const nation of start.nations) $("nation").add(new Option(nationName(nation), nation));
for (const list of [$("level"), $("end-level")]) list.append(...start.levels.map((level) => new Option(level)));
choose(start.tools[0]);

$("draw").onclick = () => fold($("drawing").hidden);
$("blockhouse").onclick = ({ target }) => target.value && act("blockhouse", { state: target.value });
on("view", (view) => {
  $("blockhouse").hidden = !view.blockhouse;
  for (const button of $("blockhouse").children) button.setAttribute("aria-pressed", button.value === view.blockhouse);
});
