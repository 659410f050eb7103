// Starts the page. Each module that is imported for its own sake subscribes to state.js.

import { act, enqueue, greet, look } from "./asking.js";
import "./board.js";
import "./checking.js";
import { $ } from "./dom.js";
import "./files.js";
import "./fan.js";
import "./follow.js";
import "./legend.js";
import "./roster.js";
import "./share.js";
import { showQuestions, showRulings } from "./panel.js";
import { on, state } from "./state.js";
import { first, redo, replace, undo } from "./work.js";
import { editor } from "./writing.js";

on("view", (view) => {
  showQuestions(view, look);
  showRulings(view, (problem) => (($("writing").open = true), editor.select(problem)));
});
on("failed", () => showRulings({ rulings: [], problems: [], shown: [state.draft.caret] }));

$("undo").onclick = () => enqueue(undo);
$("redo").onclick = () => enqueue(redo);
$("do").onsubmit = (event) => {
  event.preventDefault();
  act("do", { roll: $("roll").value });
  $("roll").value = "";
};
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target === $("roll") || !["s", "y", "z"].includes(key)) return;
  event.preventDefault();
  $(key === "s" ? "save" : key === "y" || event.shiftKey ? "redo" : "undo").click();
});

const [opened, notice] = first();
greet(notice);
replace(opened);
