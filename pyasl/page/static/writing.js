// Keeps the editor and the draft in step.

import { refresh } from "./asking.js";
import { Editor } from "./editor.js";
import { on, set, state } from "./state.js";
import { change, remember } from "./work.js";

const TYPING_PAUSE = 300;

let lastTyped = null; // one run of typing is one step of Undo, unless something else changes the text meanwhile

export const editor = new Editor({
  typed(text, caret) {
    if (!state.typing || state.draft.text !== lastTyped) remember();
    lastTyped = text;
    change({ text, caret });
    clearTimeout(state.typing);
    set("typing", setTimeout(paused, TYPING_PAUSE));
  },
  moved(caret) {
    change({ caret });
    if (!state.typing) refresh();
  },
});

function paused() {
  refresh();
  set("typing", null);
}

function firstChange(before, after) {
  const old = before.split("\n");
  return after.split("\n").findIndex((line, index) => line !== old[index]) + 1;
}

on("replaced", () => editor.set(state.draft.text, state.draft.caret));
on("written", ({ before }) => {
  editor.set(state.draft.text, state.draft.caret);
  editor.reveal(firstChange(before, state.draft.text));
});
on("looked", (line) => {
  editor.place(line);
  editor.reveal(line);
});
on("view", (view) => editor.mark(view.shown, view.problems));
