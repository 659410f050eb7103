// Sends the draft to pyasl with each action, one at a time, and publishes the view that comes back.

import { $ } from "./dom.js";
import { say } from "./notice.js";
import { post } from "./server.js";
import { on, set, state } from "./state.js";
import { change, remember } from "./work.js";

const SLOW = 1500;

let queue = Promise.resolve();
let [waiting, running] = [0, null];
let afresh = true; // the next view is of another situation
let greeting = false; // the notice outlasts the next view
let stale = false; // the ruling on show is for an earlier text

// What a request must send to speak of a draft.
export const about = ({ text, caret } = state.draft) => ({ text, caret });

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
  const timer = setTimeout(() => ((mine.slow = true), ($("busy").hidden = false)), SLOW);
  running = mine;
  const reply = await post(job, body, mine.stopper.signal);
  clearTimeout(timer);
  running = null;
  $("busy").hidden = true;
  return reply;
}

// Runs tasks one by one, since each starts from the text that the last one left.
export function enqueue(task) {
  if (running?.slow && running.job === "show") running.stopper.abort();
  waiting += 1;
  settle();
  queue = queue.then(task).catch(reportError).finally(() => ((waiting -= 1), settle()));
}

// Asks for a job whose reply is a view, perhaps of a changed text.
export function act(job, details = {}) {
  enqueue(async () => {
    if (job === "show") stale = true;
    if (job === "show" && waiting > 1 && !afresh) return;
    const sent = state.draft;
    const reply = await request(job, { ...about(sent), ...details });
    if (state.draft.text !== sent.text || state.draft.caret !== sent.caret) return;
    if (reply.error || !greeting) say(reply.error);
    greeting = false;
    if (!reply.picture) {
      if (stale) set("failed", true);
      return;
    }
    if (job !== "show" && reply.text !== sent.text) {
      remember();
      change({ text: reply.text, caret: reply.caret });
      set("written", { before: sent.text });
    } else if (sent.caret === null) {
      change({ caret: reply.caret });
      set("looked", reply.caret);
    }
    set("view", { ...reply, afresh });
    afresh = stale = false;
  });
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
