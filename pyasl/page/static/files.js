// Open, Save, and the menu of examples and maps.

import { enqueue, request } from "./asking.js";
import { $, capital, download, make, nationName } from "./dom.js";
import { offer, say } from "./notice.js";
import { post } from "./server.js";
import { set, start, state } from "./state.js";
import { change, fresh, load, served, shelf, writable } from "./work.js";

const MOST_UPLOADED = 20e6;

const originals = new WeakMap(); // by its work, an opened file's own bytes
let saving = false;

async function open(chosen) {
  if (chosen.size > MOST_UPLOADED) return say("That file is too large for the page.");
  const game = /\.vsav$/i.test(chosen.name);
  if (game) {
    $("viewer").returnValue = "";
    $("viewer").showModal();
    await new Promise((closed) => ($("viewer").onclose = closed));
    if (!$("viewer").returnValue) return;
  }
  enqueue(async () => {
    const reader = new FileReader();
    reader.readAsDataURL(chosen);
    await new Promise((read) => (reader.onloadend = read));
    const data = reader.result?.split(",")[1] ?? "";
    const reply = await request("open", { name: chosen.name, data, side: (game && $("side").value) || null });
    if (reply.text === undefined) return say(reply.error);
    const draft = fresh(reply.text, chosen.name.replace(/\.vsav$/i, ".asl"), false, reply.sealed);
    draft.work.opened = !game;
    if (!game) originals.set(draft.work, Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)));
    load(draft);
  });
}

// Loads the served file as it is now.
export function reopen() {
  enqueue(async () => {
    const reply = await request("start", {});
    if (!reply.file) return say(reply.error);
    set("file", reply.file);
    load(served());
  });
}

function saveCopy({ text, work }) {
  const untouched = work.opened && text === work.saved;
  if (untouched && !originals.has(work)) return say(`${work.name} has not been changed, so there is nothing to save.`);
  download(new Blob([untouched ? originals.get(work) : text], { type: "text/plain" }), work.name);
  // The page cannot tell whether the download was accepted, so the work stays kept.
  const left = work.opened ? "the file that you opened" : state.file?.name;
  say(`${work.name} was sent to your browser's downloads${left ? `, and ${left} is unchanged` : ""}.`);
}

// The browser has only one side's lines, so the server writes the copy.
async function keepCopy({ text, sealed }) {
  const { path, error } = await post("keep", { text, sealed });
  say(error ?? `The whole game is saved as ${path}.`);
}

async function save() {
  // A served file with nothing in it yet takes whatever is in view.
  const { file } = state;
  if (file?.writable && file.blank && !writable(state.draft)) {
    Object.assign(state.draft.work, { served: true, opened: false, name: file.name, saved: "", version: file.version });
  }
  if (!writable(state.draft)) return (state.draft.sealed ? keepCopy : saveCopy)(state.draft);
  if (saving) return;
  saving = true;
  const { text, sealed, work } = state.draft;
  let reply = await post("save", { text, sealed, version: work.version });
  if (reply.changed && confirm(`${work.name} has changed on disk since this text was read from it. Replace it?`)) {
    reply = await post("save", { text, sealed, version: null });
  }
  saving = false;
  if (reply.version) {
    Object.assign(work, { saved: text, version: reply.version });
    set("file", { ...file, version: reply.version, blank: false });
    if (work !== state.draft.work && work.kept === text) shelf.drop({ work });
  }
  change({});
  say(reply.error ?? (reply.version ? `Saved ${work.name}.` : `${work.name} was not saved.`));
}

for (const nation of start.nations) $("side").add(new Option(`the ${nationName(nation)} side's`, nation));

const opening = (text, name) => () => load(fresh(text, name));
const example = (name) => opening(start.examples[name], name);
const title = (name) => capital(name.replace(".asl", "").replace(/^([a-z]\d+)_(\d+)/, "$1.$2").replaceAll("_", " "));
const starts = {
  File: state.file ? { [state.file.name]: reopen } : {},
  Examples: Object.fromEntries(Object.keys(start.examples).map((name) => [title(name), example(name)])),
  Maps: {
    "Blank sketch": opening("", "sketch.asl"),
    "Arnhem bridge": opening("map arnhem\n", "arnhem.asl"),
    ...Object.fromEntries(start.boards.map((name) => [`Board ${name}`, opening(`board ${name}\n`, `board_${name}.asl`)])),
  },
};
for (const [label, entries] of Object.entries(starts)) {
  const options = Object.keys(entries).map((name) => new Option(name));
  if (options.length) $("choose").append(make("optgroup", { label }, ...options));
}

$("choose").onchange = () => {
  const [option] = $("choose").selectedOptions;
  if (option.index) starts[option.parentElement.label][option.text]();
};
$("choose").onblur = () => ($("choose").selectedIndex = 0);
$("open").onclick = () => $("file").click();
$("file").onchange = () => {
  const [chosen] = $("file").files;
  if (chosen) open(chosen).then(() => ($("file").value = ""));
};
$("save").onclick = (event) => event.detail < 2 && save(); // the second of a double click is not a click
if (start.warning) offer("boards", start.warning, { Close: null });
