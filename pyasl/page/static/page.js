// The text and its caret are the only state. Each action sends them to pyasl, and shows what comes back.

import { $, capital, make } from "./dom.js";
import { Editor } from "./editor.js";
import { MapView } from "./map.js";
import { showFindings, showQuestions, showRulings } from "./panel.js";
import { post } from "./server.js";

const [TYPING_PAUSE, SLOW, MOST_UNDONE, MOST_UPLOADED] = [300, 1500, 200, 20e6];
const FIRST_EXAMPLE = "b29_4_example.asl";

const start = await post("start");
if (start.error) {
  $("notice").textContent = start.error;
  throw new Error(start.error);
}
const { file } = start;
const storageKey = `pyasl ${file?.path ?? ""}`;

// `own` says that the text is the served file's, and not an example's or another file's.
let draft = { text: "", caret: null, name: "situation.asl", own: false };
let [undone, redone] = [[], []];
let tool = start.tools[0];
let queue = Promise.resolve();
let [waiting, running, typing] = [0, null, null];
let afresh = true; // the next view is of another situation
let stale = false; // the ruling on show is for an earlier text

const map = new MapView((first, second) =>
  act("click", { tool: tool.label, start: first, end: second, nation: $("nation").value, level: $("level").value || null }));
const editor = new Editor({
  typed(text, caret) {
    if (!typing) remember();
    change({ text, caret });
    clearTimeout(typing);
    typing = setTimeout(() => ((typing = null), refresh()), TYPING_PAUSE);
    settle();
  },
  moved(caret) {
    change({ caret });
    if (!typing) refresh();
  },
});

// State

function change(parts) {
  draft = { ...draft, ...parts };
  $("undo").disabled = !undone.length;
  $("redo").disabled = !redone.length;
  $("name").textContent = draft.name + (draft.own && draft.text !== file.text ? ", not saved" : "");
  const kept = JSON.stringify({ draft, version: file?.version, edited: draft.text !== file?.text });
  try {
    sessionStorage.setItem(storageKey, kept); // this tab's own, in case there are two
    localStorage.setItem(storageKey, kept);
  } catch {
    say("This browser will not keep your work over a reload. Use Save.");
  }
}

function restored() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey));
    if (typeof kept.draft.text !== "string" || (file && !kept.edited && kept.version !== file.version)) return null;
    if (file) file.version = kept.version;
    return kept.draft;
  } catch {
    return null;
  }
}

function remember() {
  undone = [...undone.slice(-MOST_UNDONE), draft];
  redone = [];
  if (!$("check").disabled) $("findings").hidden = true;
}

function replace(parts) {
  afresh ||= parts.name !== draft.name;
  change(parts);
  editor.set(draft.text, draft.caret);
  refresh();
}

function load(text, name, own = false) {
  remember();
  say();
  afresh = true;
  replace({ text, caret: null, name, own });
}

function step(from, to) {
  if (!from.length) return;
  to.push(draft);
  replace(from.pop());
}

function look(caret) {
  change({ caret });
  editor.reveal(caret);
  refresh();
}

// Talking to pyasl

function say(message = "") {
  $("notice").textContent = message;
}

function settle() {
  document.body.setAttribute("aria-busy", waiting > 0 || typing !== null);
}

async function request(job, body) {
  const mine = { job, stopper: new AbortController(), slow: false };
  const timer = setTimeout(() => ((mine.slow = true), ($("busy").hidden = false)), SLOW);
  running = mine;
  const reply = await post(job, body, mine.stopper.signal);
  clearTimeout(timer);
  running = null;
  $("busy").hidden = true;
  return reply;
}

// Runs tasks one by one, since each starts from the text that the last one left.
function enqueue(task) {
  if (running?.slow && running.job === "show") running.stopper.abort();
  waiting += 1;
  settle();
  queue = queue.then(task).catch(reportError).finally(() => ((waiting -= 1), settle()));
}

function act(job, details = {}) {
  enqueue(async () => {
    if (job === "show") stale = true;
    if (job === "show" && waiting > 1 && !afresh) return;
    const sent = draft;
    const reply = await request(job, { text: sent.text, caret: sent.caret, ...details });
    if (draft.text !== sent.text || draft.caret !== sent.caret) return;
    say(reply.error);
    if (!reply.picture) {
      if (stale) showRulings({ rulings: [], problems: [], shown: [draft.caret] });
      return;
    }
    if (job !== "show" && reply.text !== sent.text) {
      remember();
      editor.set(reply.text, reply.caret);
      change({ text: reply.text, caret: reply.caret });
      editor.reveal(firstChange(sent.text, reply.text));
    } else if (sent.caret === null) {
      change({ caret: reply.caret });
      editor.reveal(reply.caret);
    }
    show(reply);
  });
}

const refresh = () => act("show");

function firstChange(before, after) {
  const old = before.split("\n");
  return after.split("\n").findIndex((line, index) => line !== old[index]) + 1;
}

function show(view) {
  map.show(view.picture, view.action, afresh);
  afresh = stale = false;
  editor.mark(view.shown, view.problems);
  showQuestions(view, look);
  showRulings(view, (problem) => editor.select(problem));
  $("blockhouse").hidden = !view.blockhouse;
  for (const button of $("blockhouse").children) button.setAttribute("aria-pressed", button.value === view.blockhouse);
}

// Files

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
    if (reply.text === undefined) say(reply.error);
    else load(reply.text, chosen.name.replace(/\.vsav$/i, ".asl"));
  });
}

async function save() {
  const { text, name, own } = draft;
  if (!own) {
    const link = make("a", { href: URL.createObjectURL(new Blob([text], { type: "text/plain" })), download: name });
    link.click();
    return URL.revokeObjectURL(link.href);
  }
  let reply = await post("save", { text, version: file.version });
  if (reply.changed && confirm(`${name} has changed on disk since this page read it. Replace it?`)) {
    reply = await post("save", { text, version: null });
  }
  if (reply.version) Object.assign(file, { text, version: reply.version });
  change({});
  say(reply.error ?? (reply.version ? `Saved ${name}.` : `${name} was not saved.`));
}

async function check() {
  const stopper = new AbortController();
  const stop = make("button", { onclick: () => stopper.abort() }, "Stop");
  $("findings").replaceChildren(make("div", {}, make("strong", {}, "Checking the set-up and special rules…"), stop));
  $("findings").hidden = false;
  $("findings").scrollIntoView({ block: "nearest" });
  $("check").disabled = true;
  const reply = await post("check", { text: draft.text }, stopper.signal);
  $("check").disabled = false;
  const report = reply.findings ? reply : { summary: reply.error ?? "The check was stopped.", findings: [] };
  showFindings(report, (witness) => {
    load(witness, "witness.asl");
    $("findings").hidden = false;
  });
}

// Controls

function choose(chosen) {
  tool = chosen;
  map.aim = tool.aim;
  $("hint").textContent = tool.hint;
  $("nation-choice").hidden = !["unit", "counter"].includes(tool.action);
}

for (const group of new Set(start.tools.map((each) => each.group))) {
  const buttons = start.tools.filter((each) => each.group === group).map((each) => make("label", {},
    make("input", { type: "radio", name: "tool", checked: each === tool, onchange: () => choose(each) }),
    make("span", {}, each.label)));
  $("tools").append(make("b", {}, group), make("div", {}, ...buttons));
}
for (const nation of start.nations) {
  $("nation").add(new Option(capital(nation), nation));
  $("side").add(new Option(`the ${capital(nation)} side's`, nation));
}
for (const level of start.levels) $("level").add(new Option(level));

const served = file && [file.text, file.name.replace(/\.vsav$/i, ".asl"), file.writable];
const example = (name) => [start.examples[name], name];
const title = (name) => capital(name.replace(".asl", "").replace(/^([a-z]\d+)_(\d+)/, "$1.$2").replaceAll("_", " "));
const starts = {
  File: served ? { [file.name]: served } : {},
  Examples: Object.fromEntries(Object.keys(start.examples).map((name) => [title(name), example(name)])),
  Maps: {
    "Blank sketch": ["", "sketch.asl"],
    "Arnhem bridge": ["map arnhem\n", "arnhem.asl"],
    ...Object.fromEntries(start.boards.map((name) => [`Board ${name}`, [`board ${name}\n`, `board_${name}.asl`]])),
  },
};
for (const [label, entries] of Object.entries(starts)) {
  const options = Object.keys(entries).map((name) => new Option(name));
  if (options.length) $("choose").append(make("optgroup", { label }, ...options));
}

$("choose").onchange = () => {
  const [option] = $("choose").selectedOptions;
  if (option.index) load(...starts[option.parentElement.label][option.text]);
};
$("choose").onblur = () => ($("choose").selectedIndex = 0);
$("open").onclick = () => $("file").click();
$("file").onchange = () => {
  const [chosen] = $("file").files;
  if (chosen) open(chosen).then(() => ($("file").value = ""));
};
$("save").onclick = save;
$("check").onclick = check;
$("undo").onclick = () => step(undone, redone);
$("redo").onclick = () => step(redone, undone);
$("stop").onclick = () => running?.stopper.abort();
$("notice").onclick = () => say();
$("blockhouse").onclick = ({ target }) => target.value && act("blockhouse", { state: target.value });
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

choose(tool);
const [text, name, own = false] = served || example(FIRST_EXAMPLE);
replace(restored() ?? { text, caret: null, name, own });
