// The Check button, and its findings.

import { $, make } from "./dom.js";
import { showFindings } from "./panel.js";
import { post } from "./server.js";
import { on, state } from "./state.js";
import { change, fresh, load } from "./work.js";

const WITNESS = "witness.asl";

async function check() {
  const stopper = new AbortController();
  const stop = make("button", { onclick: () => stopper.abort() }, "Stop");
  $("findings").replaceChildren(make("div", {}, make("strong", {}, "Checking the set-up and special rules…"), stop));
  $("findings").hidden = false;
  $("findings").scrollIntoView({ block: "nearest" });
  $("check").disabled = true;
  const reply = await post("check", { text: state.draft.text }, stopper.signal);
  $("check").disabled = false;
  const report = reply.findings ? reply : { summary: reply.error ?? "The check was stopped.", findings: [] };
  showFindings(report, (witness) => {
    state.draft.work.held ||= state.draft.work.name !== WITNESS;
    change({});
    load(fresh(witness, WITNESS));
    $("findings").hidden = false;
  });
}

$("check").onclick = check;
on("edited", () => ($("findings").hidden ||= !$("check").disabled));
