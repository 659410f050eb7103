// The text. A transparent textarea lies over a copy that has the line numbers, colours and marks.

import { $, capital, make } from "./dom.js";

export class Editor {
  #area = $("text");
  #marks = $("marks");
  #shown = [];
  #problems = [];
  #rows = [];
  #line = 0; // that the page is looking at

  constructor({ typed, moved }) {
    this.#area.addEventListener("input", () => {
      this.#line = this.#caret;
      this.#problems = [];
      this.#paint();
      typed(this.#area.value, this.#line);
    });
    const look = () => {
      if (this.#area.selectionStart !== this.#area.selectionEnd || this.#line === this.#caret) return;
      this.#line = this.#caret;
      moved(this.#line);
    };
    this.#area.addEventListener("keyup", look);
    this.#area.addEventListener("click", look);
  }

  get #caret() {
    return this.#area.value.slice(0, this.#area.selectionStart).split("\n").length;
  }

  // Shows a text, with the caret at the end of this line.
  set(text, line) {
    this.#area.value = text;
    this.place(line);
    this.mark([], []);
  }

  // Puts the caret at the end of a line.
  place(line) {
    const end = this.#area.value.split("\n", line ?? 0).join("\n").length;
    this.#area.setSelectionRange(end, end);
    this.#line = this.#caret;
  }

  mark(shown, problems) {
    this.#shown = shown;
    this.#problems = problems;
    $("mistake").textContent = problems.length ? worded(problems[0]) : "";
    this.#paint();
  }

  // Scrolls the editor, but not the page, to a line.
  reveal(line) {
    const row = this.#marks.children[line - 1];
    const box = $("editor");
    if (row && (row.offsetTop < box.scrollTop || row.offsetTop + 3 * row.offsetHeight > box.scrollTop + box.clientHeight)) {
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
    }
  }

  select({ line, from, to }) {
    const start = this.#area.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.#area.focus();
    this.#area.setSelectionRange(start + from - 1, start + to - 1);
    this.reveal(line);
  }

  #paint() {
    const lines = this.#area.value.split("\n");
    const faults = new Map(this.#problems.map((problem) => [problem.line, problem]));
    const rows = lines.map((text, index) => {
      const [shown, fault] = [this.#shown.includes(index + 1), faults.get(index + 1)];
      const key = `${shown} ${fault?.from} ${fault?.to} ${text}`;
      return this.#rows[index]?.key === key ? this.#rows[index] : { key, element: row(text, shown, fault) };
    });
    rows.forEach(({ element }, index) => {
      if (index >= this.#rows.length) this.#marks.append(element);
      else if (element !== this.#rows[index].element) this.#rows[index].element.replaceWith(element);
    });
    this.#rows.slice(rows.length).forEach(({ element }) => element.remove());
    this.#rows = rows;
    this.#area.setAttribute("aria-invalid", faults.size > 0);
  }
}

// On a phone the list of mistakes lies above the screen, so the first is said again over the text.
function worded({ line, message, hint }) {
  return [line && `Line ${line}:`, `${capital(message)}.`, hint && capital(hint)].filter(Boolean).join(" ");
}

function row(text, shown, fault) {
  if (fault) {
    const letters = [...text];
    const [before, at, after] = [[0, fault.from - 1], [fault.from - 1, fault.to - 1], [fault.to - 1]]
      .map((range) => letters.slice(...range).join(""));
    return make("div", { className: "fault" }, before, make("mark", {}, at || " "), after);
  }
  const [, opener, rest, comment] = text.match(/^(\s*(?:(?:ask|do|case|expect)\b|[^\s:#"]+:))?((?:[^#"]|"[^"]*"?)*)(.*)$/is);
  return make("div", { className: shown ? "shown" : "" }, make("b", {}, opener ?? ""), rest, make("i", {}, comment));
}
