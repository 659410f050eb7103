// What the page knows, and word of each change to it. Modules meet here, so that few need import another.

import { post } from "./server.js";

export const start = await post("start");
if (start.error) {
  document.getElementById("notice").textContent = start.error;
  throw new Error(start.error);
}

export const state = {
  file: start.file, // the served file, or null
  draft: null, // the text in view: see shelf.js
  view: null, // the last reply that was shown: see view.py
  side: start.side, // the nation whose view it is, or null for the umpire's
  chosen: [], // the names of the units in hand. Set it to take some up; "picked" tells of each change
  menu: null, // what they may do
  folded: false, // the menu is out of the way
  hand: null, // their order
  rolling: null, // the action that is waiting for a roll
  paused: null, // the rest of the last move
  pointed: null, // the spot under the pointer
};

const listeners = new Map();

// Calls a listener with each new value of a part of the state.
export function on(part, listener) {
  listeners.set(part, [...(listeners.get(part) ?? []), listener]);
}

export function set(part, value) {
  state[part] = value;
  for (const listener of listeners.get(part) ?? []) listener(value);
}
