// The draft in view, its steps of Undo, and the work that is put aside.

import { $ } from "./dom.js";
import { say } from "./notice.js";
import { showAside } from "./panel.js";
import { Shelf, newWork, unsaved } from "./shelf.js";
import { set, start, state } from "./state.js";

const MOST_UNDONE = 200;
const LAST_LINE = 1e6;
const FIRST_EXAMPLE = "b29_4_example.asl";

export const shelf = new Shelf(state.file?.path ?? "");
let safe = true; // the browser has kept the draft
let [undone, redone] = [[], []];

export const writable = ({ work }) => work.served && state.file.writable;
export const fresh = (text, name, own = false, sealed = undefined) =>
  ({ text, caret: null, sealed, work: newWork(name, text, own, state.file?.version) });

// The served file. A game is taken up where it was left.
export function served() {
  const { text, name, sealed } = state.file;
  const game = sealed || (/^phase /im.test(text) && !/^case /im.test(text));
  return { ...fresh(text, name.replace(/\.vsav$/i, ".asl"), true, sealed), caret: game ? LAST_LINE : null };
}

export function change(parts) {
  const draft = { ...state.draft, ...parts };
  set("draft", draft);
  $("undo").disabled = !undone.length;
  $("redo").disabled = !redone.length;
  $("name").textContent = draft.work.name + (unsaved(draft) || (writable(draft) && draft.text !== draft.work.saved) ? ", not saved" : "");
  safe = shelf.keep(draft);
  shelf.show(draft, state.file?.version);
  if (!safe) say("This browser will not keep your work over a reload. Use Save.");
  showAside(shelf.drafts.filter(({ work }) => work.id !== draft.work.id), resume, discard);
}

// Returns the draft to start with, and a word on where it came from. It is this tab's, or else the latest unsaved
// one, unless the served file has changed since.
export function first() {
  const [{ shown }, { file }] = [shelf, state];
  const kept = shown ?? shelf.drafts.find((each) => unsaved(each) && (!file || each.work.served));
  if (kept && (shown ? shown.seen : kept.work.version) === file?.version) {
    return [kept, shown ? "" : "This is your unsaved work from last time."];
  }
  if (shown) shelf.keep(shown);
  const changed = kept && unsaved(kept) ? `${file.name} has changed, and this is what it holds now. Your unsaved work is put aside, above.` : "";
  return [file ? served() : fresh(start.examples[FIRST_EXAMPLE], FIRST_EXAMPLE), changed];
}

// Makes the draft a step of Undo, since it is about to change.
export function remember() {
  undone = [...undone.slice(-MOST_UNDONE), state.draft];
  redone = [];
}

export function forget() {
  [undone, redone] = [[], []];
  change({});
}

export function replace({ text, caret, sealed, work }) {
  const afresh = work !== state.draft?.work;
  if (afresh) work.held = false;
  change({ text, caret, sealed, work });
  set("replaced", { afresh });
}

// Returns whether other work may take the place of this: if it is unsaved, it is kept, or else the player agrees.
const mayLeave = () =>
  safe || !unsaved(state.draft) || confirm(`${state.draft.work.name} is not saved, and this browser cannot keep it. Leave it?`);

export function load(next) {
  if (!mayLeave()) return;
  remember();
  say();
  replace(next);
}

function resume(kept) {
  // If this tab has had it open, its steps of Undo go on sharing one `work`.
  const known = [...undone, ...redone].find(({ work }) => work.id === kept.work.id && work.kept === kept.text);
  load({ ...kept, work: known?.work ?? kept.work });
}

function discard(kept) {
  if (unsaved(kept) && !confirm(`Discard the unsaved changes to ${kept.work.name}?`)) return;
  shelf.drop(kept);
  change({});
}

function step(from, to) {
  if (!from.length || (from.at(-1).work !== state.draft.work && !mayLeave())) return;
  to.push(state.draft);
  replace(from.pop());
}

export const undo = () => step(undone, redone);
export const redo = () => step(redone, undone);

// Another tab may have taken this work further, and then this one's is kept beside it.
window.addEventListener("storage", () => change({}));
window.addEventListener("beforeunload", (event) => !safe && unsaved(state.draft) && event.preventDefault());
