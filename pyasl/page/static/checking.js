// The Check button, and its findings.

import { $, make } from "./dom.js";
import { showFindings } from "./panel.js";
import { post } from "./server.js";
import { written } from "./shelf.js";
import { on, state } from "./state.js";
import { change, fresh, load } from "./work.js";

const WITNESS = "witness.asl";

let checked = null; // the draft that the findings are for
let stopper = null;

async function check() {
  checked = state.draft;
  stopper = new AbortController();
  date();
  const stop = make("button", { onclick: () => stopper.abort() }, "Stop");
  $("findings").replaceChildren(make("div", {}, make("strong", {}, "Checking the set-up and special rules…"), stop));
  $("findings").hidden = false;
  $("findings").scrollIntoView({ block: "nearest" });
  $("check").disabled = true;
  const reply = await post("check", { text: checked.text }, stopper.signal);
  $("check").disabled = false;
  if (!checked) return;
  const report = reply.findings ? reply : { summary: reply.error ?? "The check was stopped.", findings: [] };
  showFindings(report, (witness) => {
    state.draft.work.held ||= state.draft.work.name !== WITNESS;
    change({});
    load(fresh(witness, WITNESS));
  });
}

function dismiss() {
  checked = null;
  stopper?.abort();
  $("findings").hidden = true;
}

// Marks the findings as old while the text is not the one that was checked. They stay beside their own witnesses.
function date() {
  if (!checked) return;
  const { text, work } = state.draft;
  const own = work.id === checked.work.id;
  if (!own && work.name !== WITNESS) dismiss();
  else $("findings").classList.toggle("old", own && written(text) !== written(checked.text));
}

$("check").onclick = check;
on("draft", date);
on("side", dismiss);
