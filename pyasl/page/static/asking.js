// Sends the draft to pyasl with each action, one at a time, and publishes the view that comes back.

import { $ } from "./dom.js";
import { say } from "./notice.js";
import { post } from "./server.js";
import { unsaved, written } from "./shelf.js";
import { on, set, state } from "./state.js";
import { change, remember } from "./work.js";

const SLOW = 1500;

let queue = Promise.resolve();
let [waiting, running] = [0, null];
const idle = []; // tasks that nobody waits for
let idling = false;
let afresh = true; // the next view is of another situation
let greeting = false; // the notice outlasts the next view
let owed = false; // a view gave way to a later task, which may not bring one
let stale = false; // the ruling on show is for an earlier text

// What a request must send to speak of a draft.
export const about = ({ text, caret, sealed } = state.draft) => ({ text, caret, sealed });

export function greet(message) {
  say(message);
  greeting = Boolean(message);
}

function settle() {
  document.body.setAttribute("aria-busy", waiting > 0 || Boolean(state.typing));
}

// Returns a job's reply. If it is slow, the player may stop it.
export async function request(job, body) {
  const mine = { job, stopper: new AbortController(), slow: false };
  const timer = setTimeout(() => {
    mine.slow = true;
    $("busy").hidden = false;
  }, SLOW);
  running = mine;
  const reply = await post(job, body, mine.stopper.signal);
  clearTimeout(timer);
  running = null;
  $("busy").hidden = true;
  return reply;
}

// Runs tasks one by one, since each starts from the text that the last one left.
export function enqueue(task) {
  if (running?.slow && running.job === "show") {
    owed = true;
    running.stopper.abort();
  }
  waiting += 1;
  settle();
  queue = queue.then(task).catch(reportError).finally(() => {
    waiting -= 1;
    if (owed && !waiting) refresh();
    settle();
    rest();
  });
}

// Runs a task when no other is waiting. An urgent one goes before the others of its kind.
export function whenIdle(task, urgent = false) {
  idle.splice(urgent ? 0 : idle.length, 0, task);
  rest();
}

function rest() {
  if (waiting || idling || !idle.length) return;
  idling = true;
  queue = queue.then(idle.shift()).catch(reportError).finally(() => {
    idling = false;
    rest();
  });
}

// Asks for a job whose reply is a view, perhaps of a changed text. Its details may be a function, to be read when
// its turn comes, which gives nothing if the job is no longer wanted.
export function act(job, details = {}, answered = undefined) {
  enqueue(async () => {
    if (job === "show") {
      stale = true;
      owed = waiting > 1 && !afresh;
      if (owed) return;
    }
    const wanted = typeof details === "function" ? details() : details;
    const reply = wanted && (await actNow(job, wanted));
    if (reply) answered?.(reply);
  });
}

// Does so from within a task. Returns the reply, unless the text was changed meanwhile.
export async function actNow(job, details) {
  const sent = state.draft;
  const reply = await request(job, { ...about(sent), ...details });
  if (state.draft.text !== sent.text || state.draft.caret !== sent.caret) return null;
  if (reply.error || !greeting) say(reply.error);
  greeting = false;
  if (reply.picture) {
    adopt(job, sent, reply);
    set("view", { ...reply, job, afresh });
    afresh = stale = owed = false;
  } else if (stale) set("failed", true);
  return reply;
}

function adopt(job, sent, { text, caret, sealed }) {
  const edit = job !== "show" && job !== "side";
  if ((edit || job === "side" || sealed || sent.sealed) && (text !== sent.text || sealed !== sent.sealed)) {
    if (edit && written(text) !== written(sent.text)) remember();
    // Another side's lines cannot be compared with those that were saved.
    if (!edit && text !== sent.text) sent.work.saved = unsaved(sent) ? "" : text;
    change({ text, caret, sealed });
    set("written", { before: sent.text });
  } else if (sent.caret === null || edit) {
    change({ caret });
    set("looked", caret);
  }
}

export const refresh = () => act("show");

// Shows the question on a line of the text.
export function look(caret) {
  change({ caret });
  set("looked", caret);
  refresh();
}

on("typing", settle);
on("replaced", (how) => {
  afresh ||= how.afresh;
  refresh();
});
$("stop").onclick = () => running?.stopper.abort();
