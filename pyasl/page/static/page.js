// Starts the page. Each module that is imported for its own sake subscribes to state.js.

import { act, enqueue, greet, look } from "./asking.js";
import "./board.js";
import "./checking.js";
import { $ } from "./dom.js";
import "./files.js";
import "./fan.js";
import "./follow.js";
import "./game.js";
import "./legend.js";
import "./lights.js";
import "./menu.js";
import "./order.js";
import "./roster.js";
import "./share.js";
import "./sides.js";
import { showQuestions, showRulings, showWays } from "./panel.js";
import { on, state } from "./state.js";
import { first, redo, replace, undo } from "./work.js";
import { editor } from "./writing.js";

on("view", (view) => {
  showQuestions(view, look);
  showRulings(view, (problem) => {
    $("writing").open = true;
    editor.select(problem);
  });
  showWays(view.ways, (question) => act("ask", { question }));
});
on("failed", () => showRulings({ rulings: [], problems: [], shown: [state.draft.caret] }));

$("undo").onclick = () => enqueue(undo);
$("redo").onclick = () => enqueue(redo);
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target === $("roll") || !["s", "y", "z"].includes(key)) return;
  event.preventDefault();
  $(key === "s" ? "save" : key === "y" || event.shiftKey ? "redo" : "undo").click();
});

const [opened, notice] = first();
greet(notice);
replace(opened);
