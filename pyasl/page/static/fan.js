// Fans a stack out beside its hex while the pointer rests on it, so that each counter can be read and clicked.

import "./board.js";
import { $, shape } from "./dom.js";
import { on, state } from "./state.js";

const DWELL = 350;
const LEAST_SCALE = 1.5; // screen pixels to a unit of the picture
const MARGIN = 5;

const box = $("map");
let open = null; // the stack that is fanned, and its fan
let resting = null; // the stack under the pointer
let timer = null;

function fold() {
  clearTimeout(timer);
  open?.fan.remove();
  open = null;
}

// Fans out a stack, if it has several counters. With a unit in hand, clicks go through it to the hexes below.
export function fanOut(stack) {
  fold();
  const faces = stack.querySelector("[data-fan]")?.cloneNode(true);
  if (!faces) return;
  faces.removeAttribute("display");
  const inert = state.chosen.length > 0 || !$("drawing").hidden;
  const fan = shape("g", { id: "fan", "pointer-events": inert ? "none" : "auto" }, faces);
  for (const face of faces.children) if (face.dataset.face && !inert) face.dataset.unit = face.dataset.face;
  stack.ownerSVGElement.append(fan);
  const { x, y, width, height } = faces.getBBox();
  const plate = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  fan.prepend(shape("rect", { ...plate, rx: MARGIN }));
  place(fan, plate, stack);
  fan.onpointerdown = (event) => event.target.closest("[data-unit]") || event.stopPropagation();
  open = { stack, fan };
}

// Puts a fan just above its stack, or else below, and within the part of the map that is in view.
function place(fan, plate, stack) {
  const [view, at, toScreen] = [box.getBoundingClientRect(), stack.getBoundingClientRect(), fan.getScreenCTM()];
  const scale = Math.min(Math.max(toScreen.a, LEAST_SCALE), box.clientWidth / plate.width, box.clientHeight / plate.height);
  const [width, height] = [plate.width * scale, plate.height * scale];
  const left = Math.max(view.left, Math.min(at.left + at.width / 2 - width / 2, view.left + box.clientWidth - width));
  const top = at.top - height >= view.top ? at.top - height + 1 : Math.min(at.bottom - 1, view.top + box.clientHeight - height);
  const { x, y } = new DOMPoint(left, top).matrixTransform(toScreen.inverse());
  fan.setAttribute("transform", `translate(${x} ${y}) scale(${scale / toScreen.a}) translate(${-plate.x} ${-plate.y})`);
}

function point({ target }) {
  const stack = target.closest("#fan") ? open?.stack : target.closest("[data-stack]");
  if (stack === resting) return;
  resting = stack;
  if (stack && stack === open?.stack) return;
  fold();
  if (stack) timer = setTimeout(() => fanOut(stack), DWELL);
}

function leave() {
  resting = null;
  fold();
}

box.addEventListener("pointermove", point);
box.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leave());
box.addEventListener("pointerup", () => {
  clearTimeout(timer);
  timer = setTimeout(fold); // once the map has seen what was clicked
});
document.addEventListener("keydown", (event) => event.key === "Escape" && fold());
on("view", fold);
