// The map: zooming, and turning pointers and keys into spots. What a spot means is for the server to say.

import { $ } from "./dom.js";

const RADIUS = 37.5; // from a hex's centre to a corner, in the picture's units
const [LEAST_ZOOM, MOST_ZOOM, CLOSEST_FIT] = [0.2, 4, 1.5];
const LEAST_WHOLE = 0.6; // the least zoom at which all the action is shown
const EDGE = 0.5;
const BY_SIDE = 0.75; // how far out a key points; and how far out a drag may cut a hex's corner without taking it in
const LONGEST_TRAIL = 100;
const TRAILING = ["stroke", "chain"];
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class MapView {
  #box = $("map");
  #svg = null;
  #hexes = new Map();
  #action = [];
  #zoom = 1;
  #aim = "hex";
  #anchor = null; // the first of two spots
  #pen = null; // where an unfinished road ends
  #pressed = null;
  #trail = []; // the names of the hexes that a drag has passed through
  #pointer = null;
  #cursor = null; // the name of the keyboard's hex
  #use;
  #point;

  // `use` is given each click or drag, and `point` the spot that the mouse or the keyboard is on.
  constructor(use, point) {
    [this.#use, this.#point] = [use, point];
    const on = (type, handler, options) => this.#box.addEventListener(type, (event) => handler.call(this, event), options);
    on("pointerdown", this.#press);
    on("pointermove", this.#move);
    on("pointerup", this.#release);
    on("pointercancel", this.#leave);
    on("pointerleave", this.#leave);
    on("keydown", this.#key);
    on("focus", this.#enter);
    on("blur", this.#overlay);
    on("wheel", this.#wheel, { passive: false });
    $("zoom-in").onclick = () => this.#zoomBy(1.3);
    $("zoom-out").onclick = () => this.#zoomBy(1 / 1.3);
    $("fit").onclick = () => this.fit();
  }

  set aim(aim) {
    this.#aim = this.#box.dataset.aim = aim;
    this.#anchor = null;
    this.#overlay();
  }

  set pen(spot) {
    this.#pen = spot;
    this.#overlay();
  }

  // Shows a picture. `action` names the hexes that matter, and `afresh` says that it is of a new situation.
  show(picture, action, afresh) {
    const { scrollLeft, scrollTop } = this.#box;
    const before = this.#hexes.size;
    this.#box.innerHTML = picture; // pyasl builds it from elements, so a player's words are text in it
    this.#svg = this.#box.firstElementChild;
    this.#svg.querySelector(":scope > title")?.remove();
    this.#hexes = new Map([...this.#svg.querySelectorAll("[data-hex]")].map(({ dataset }) =>
      [dataset.hex, { name: dataset.hex, x: Number(dataset.cx), y: Number(dataset.cy) }]));
    const elsewhere = action.some((name) => !this.#action.some((hex) => hex.name === name));
    this.#action = action.map((name) => this.#hexes.get(name)).filter(Boolean);
    this.#resize();
    this.#box.scrollTo(scrollLeft, scrollTop);
    if (afresh) this.#anchor = this.#cursor = null;
    if (afresh || before !== this.#hexes.size || (elsewhere && !this.#action.some((hex) => this.#inSight(hex)))) this.fit();
    this.#overlay();
  }

  fit() {
    if (!this.#svg) return;
    const hexes = this.#action.length ? this.#action : [this.#hexes.get("G6") ?? this.#hexes.values().next().value];
    const [xs, ys] = [hexes.map((hex) => hex.x), hexes.map((hex) => hex.y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const { clientWidth, clientHeight } = this.#box;
    const fitting = Math.min(clientWidth / (right - left + 4 * RADIUS), clientHeight / (bottom - top + 2 * RADIUS));
    const least = fitting < LEAST_WHOLE ? 0.85 : LEAST_WHOLE; // if not all can be seen, what is seen must be legible
    this.#zoom = Math.max(least, Math.min(fitting, this.#action.length ? CLOSEST_FIT : 1.1, clientWidth / (11 * RADIUS)));
    if (fitting < LEAST_WHOLE) this.#zoom = Math.max(least, Math.min(clientWidth / this.#svg.viewBox.baseVal.width, CLOSEST_FIT));
    this.#resize();
    this.#bring({ x: (left + right) / 2, y: (top + bottom) / 2 }, this.#middle);
  }

  centre(name) {
    return this.#hexes.get(name);
  }

  // Returns where a hex's centre is on the screen, and the hex's width there.
  onScreen(name) {
    if (!this.#hexes.has(name)) return null;
    const { x, y } = this.#onScreen(this.#hexes.get(name));
    return { x, y, width: 1.73 * RADIUS * this.#zoom };
  }

  reveal(name) {
    if (this.#hexes.has(name)) this.#bring(this.#hexes.get(name), this.#middle);
  }

  get #middle() {
    const { left, top } = this.#box.getBoundingClientRect();
    return { clientX: left + this.#box.clientWidth / 2, clientY: top + this.#box.clientHeight / 2 };
  }

  #inSight(hex) {
    const [{ x, y }, box] = [this.#onScreen(hex), this.#box.getBoundingClientRect()];
    return x > box.left && x < box.right && y > box.top && y < box.bottom;
  }

  #resize() {
    const { width, height } = this.#svg.viewBox.baseVal;
    this.#svg.setAttribute("width", width * this.#zoom);
    this.#svg.setAttribute("height", height * this.#zoom);
  }

  #inPicture({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM().inverse());
  }

  #onScreen({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM());
  }

  #bring(point, { clientX, clientY }) {
    const now = this.#onScreen(point);
    this.#box.scrollBy(now.x - clientX, now.y - clientY);
  }

  #zoomBy(factor, about = this.#middle) {
    if (!this.#svg) return;
    const point = this.#inPicture(about);
    this.#zoom = Math.max(LEAST_ZOOM, Math.min(this.#zoom * factor, MOST_ZOOM));
    this.#resize();
    this.#bring(point, about);
  }

  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoomBy(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 150), event);
  }

  #nearest({ x, y }) {
    let [best, least] = [null, Infinity];
    for (const hex of this.#hexes.values()) {
      const gap = Math.hypot(hex.x - x, hex.y - y);
      if (gap < least) [best, least] = [hex, gap];
    }
    return least <= RADIUS ? best : null;
  }

  #spot(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const point = this.#svg?.contains(under) && this.#inPicture(event);
    const hex = point && this.#nearest(point);
    if (!hex) return null;
    const unit = under.closest("[data-unit]")?.dataset.unit || null;
    const counter = under.closest("[data-stack] > [data-counter]")?.dataset.counter ?? null;
    return { hex: hex.name, unit, counter, offset: [(point.x - hex.x) / RADIUS, (point.y - hex.y) / RADIUS] };
  }

  #press(event) {
    this.#pressed = event.button === 0 && event.isPrimary ? this.#spot(event) : null;
    this.#trail = this.#pressed ? [this.#pressed.hex] : [];
    if (this.#pressed && TRAILING.includes(this.#aim)) this.#box.setPointerCapture(event.pointerId);
  }

  #move(event) {
    this.#pointer = this.#spot(event);
    if (this.#pressed && this.#pointer && Math.hypot(...this.#pointer.offset) < BY_SIDE) this.#pass(this.#pointer.hex);
    if (event.pointerType !== "touch") this.#point(this.#pointer);
    this.#overlay();
  }

  // Adds a hex to the trail. To drag a road back the way it came shortens it.
  #pass(name) {
    if (!TRAILING.includes(this.#aim) || name === this.#trail.at(-1)) return;
    if (this.#aim === "chain" && name === this.#trail.at(-2)) this.#trail.pop();
    else if (this.#trail.length < LONGEST_TRAIL) this.#trail.push(name);
  }

  #leave() {
    this.#pressed = this.#pointer = null;
    this.#point(null);
    this.#overlay();
  }

  #release(event) {
    const last = this.#trail.length > 1 && { hex: this.#trail.at(-1), unit: null, offset: [0, 0] }; // if it ends off the map
    const [start, end] = [this.#pressed, this.#spot(event) ?? last];
    this.#pressed = null;
    if (start && end) {
      this.#cursor = end.hex;
      this.#pass(end.hex);
      const trail = this.#trail.slice(1);
      if (start.hex === end.hex && !trail.length) this.#choose(start, event.shiftKey);
      else {
        this.#anchor = null;
        this.#use(start, end, { trail });
      }
    }
    this.#overlay();
  }

  #choose(spot, joining = false) {
    const anchor = this.#anchor;
    const again = anchor?.hex === spot.hex && (this.#aim !== "pair" || (anchor.unit === spot.unit && anchor.counter === spot.counter));
    this.#anchor = null;
    const atOnce = this.#aim === "side" ? !anchor && Math.hypot(...spot.offset) > EDGE : this.#aim !== "pair";
    if (atOnce) this.#use(spot, null, { joining });
    else if (!anchor) this.#anchor = spot;
    else if (!again) this.#use(anchor, spot, {});
  }

  #enter() {
    if (!this.#svg || !this.#box.matches(":focus-visible")) return;
    const start = this.#hexes.get(this.#cursor) ?? this.#nearest(this.#inPicture(this.#middle));
    this.#visit(start ?? this.#hexes.values().next().value);
  }

  #key(event) {
    if (!this.#svg || event.ctrlKey || event.metaKey || event.altKey) return;
    const here = this.#hexes.get(this.#cursor) ?? this.#nearest(this.#inPicture(this.#middle));
    if (!here) return;
    if (event.key in STEPS) {
      const [across, down] = STEPS[event.key];
      // Sideways, it zigzags along one row of hex numbers.
      const column = Math.round(here.x / (1.5 * RADIUS));
      const x = here.x + across * 1.5 * RADIUS;
      const rise = across ? (column % 2 ? -1 : 1) * 0.86 * RADIUS : down * 1.72 * RADIUS;
      this.#visit(this.#nearest({ x, y: here.y + rise }) ?? (across ? this.#nearest({ x, y: here.y - rise }) : null) ?? here);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#cursor = here.name;
      this.#choose({ hex: here.name, unit: event.shiftKey ? null : "*", offset: [0, 0] });
    } else if (/^[1-6]$/.test(event.key)) {
      const bearing = ((event.key - 0.9) * Math.PI) / 3; // a little clockwise of the hexside, so that it names a corner too
      this.#cursor = here.name;
      this.#choose({ hex: here.name, unit: null, offset: [BY_SIDE * Math.sin(bearing), -BY_SIDE * Math.cos(bearing)] });
    } else if (event.key === "Escape") this.#anchor = null;
    else if ("+=-".includes(event.key)) this.#zoomBy(event.key === "-" ? 1 / 1.3 : 1.3);
    else return;
    event.preventDefault();
    this.#overlay();
  }

  #visit(hex) {
    this.#cursor = hex.name;
    const [at, box, margin] = [this.#onScreen(hex), this.#box.getBoundingClientRect(), 1.5 * RADIUS * this.#zoom];
    const beyond = (value, low, high) => value - Math.max(low + margin, Math.min(value, high - margin));
    this.#box.scrollBy(beyond(at.x, box.left, box.right), beyond(at.y, box.top, box.bottom));
    const units = [...this.#svg.querySelectorAll("[data-unit]")].filter((unit) => {
      const { x, y, width, height } = unit.getBoundingClientRect();
      return this.#nearest(this.#inPicture({ clientX: x + width / 2, clientY: y + height / 2 })) === hex;
    });
    $("where").textContent = [hex.name, ...units.map((unit) => unit.dataset.unit)].join(", ");
    this.#point({ hex: hex.name });
    this.#overlay();
  }

  #overlay() {
    if (!this.#svg) return;
    this.#svg.querySelectorAll(".pointing").forEach((mark) => mark.remove());
    const draw = (kind, points) => {
      const mark = document.createElementNS(this.#svg.namespaceURI, "polyline");
      mark.setAttribute("class", `pointing ${kind}`);
      mark.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
      this.#svg.append(mark);
    };
    const corners = ({ x, y }, numbers) => numbers.map((number) => {
      const angle = ((number - 2) * Math.PI) / 3;
      return { x: x + RADIUS * Math.cos(angle), y: y + RADIUS * Math.sin(angle) };
    });
    const ring = (kind, hex) => hex && draw(kind, corners(hex, [0, 1, 2, 3, 4, 5, 6, 7]));
    const [from, over] = [this.#pressed ?? this.#anchor ?? this.#pen, this.#pointer].map((spot) => this.#hexes.get(spot?.hex));
    ring("anchor", this.#hexes.get((this.#anchor ?? this.#pen)?.hex));
    if (this.#box.matches(":focus-visible")) ring("cursor", this.#hexes.get(this.#cursor));
    if (over && !this.#anchor && ["side", "edge"].includes(this.#aim) && Math.hypot(...this.#pointer.offset) > EDGE) {
      const side = Math.round((Math.atan2(this.#pointer.offset[0], -this.#pointer.offset[1]) * 3) / Math.PI);
      draw("side", corners(over, [side, side + 1]));
    } else ring("hover", over);
    if (this.#pressed && this.#trail.length > 1) draw("side", this.#trail.map((name) => this.#hexes.get(name)).filter(Boolean));
    else if (from && over && from !== over) draw("thread", [from, over]);
  }
}
