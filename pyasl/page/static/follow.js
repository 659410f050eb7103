// Watches the served file, and offers what it holds when VASL or an editor has saved it again.

import { nationName } from "./dom.js";
import { reopen } from "./files.js";
import { offer, withdraw } from "./notice.js";
import { post } from "./server.js";
import { unsaved } from "./shelf.js";
import { on, state } from "./state.js";

const PAUSE = 1000;

let told = null; // the version or the fault that was last announced

function announce({ version, fault, side }) {
  const { name, writable } = state.file;
  if (version === state.file.version) return forget();
  if ((version ?? fault ?? told) === told) return;
  told = version ?? fault;
  if (fault) return offer("follow", `${name} has changed, but ${fault}. The page keeps what it had.`, { Close: null });
  const kept = unsaved(state.draft) ? " Your work here will be put aside, not lost." : "";
  if (!writable && side !== state.file.side) {
    const knower = side ? `the ${nationName(side)} side` : "an onlooker";
    return offer("follow", `${name} can be read again as ${knower} knows it.${kept}`, { "Read it again": reopen, "Not now": null });
  }
  const label = writable ? "Show the new text" : "Show the new position";
  offer("follow", `${name} has been saved again.${kept}`, { [label]: reopen, "Not now": null });
}

function forget() {
  told = null;
  withdraw("follow");
}

async function watch() {
  if (!document.hidden) {
    const { file } = state;
    const news = await post("watch");
    if (file === state.file) announce(news); // or else this page has just saved it or read it
  }
  setTimeout(watch, PAUSE);
}

on("file", forget);
if (state.file) setTimeout(watch, PAUSE);
