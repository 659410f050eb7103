// The questions, rulings, mistakes, the checker's findings and the work that is put aside.

import { $, capital, make } from "./dom.js";
import { unsaved } from "./shelf.js";

export function showQuestions({ questions, shown, caret }, look) {
  const list = $("questions");
  list.replaceChildren(...(shown.length ? [] : [new Option("No question in view", "")]));
  let [group, title] = [list, null];
  for (const question of questions) {
    if (question.case !== title) {
      title = question.case;
      group = make("optgroup", { label: title });
      list.append(group);
    }
    group.append(new Option(question.text, question.line, false, question.line === shown[0]));
  }
  list.onchange = () => list.value && look(Number(list.value));
  const previous = questions.findLast(({ line }) => line < (shown[0] ?? caret));
  const next = questions.find(({ line }) => line > (shown.at(-1) ?? caret));
  for (const [button, question] of [[$("previous"), previous], [$("next"), next]]) {
    button.setAttribute("aria-disabled", !question);
    button.onclick = () => question && look(question.line);
  }
}

export function showRulings({ rulings, problems, shown }, select) {
  $("problems").replaceChildren(...problems.map((problem) => {
    const place = problem.line ? [make("button", { onclick: () => select(problem) }, `Line ${problem.line}`)] : [];
    const hint = problem.hint ? [make("small", {}, capital(problem.hint))] : [];
    return make("li", {}, ...place, make("p", {}, `${capital(problem.message)}.`, ...hint));
  }));
  $("rulings").innerHTML = rulings.join(""); // pyasl builds these from elements, so a player's words are text in them
  if (!problems.length && !shown.length) {
    $("rulings").append(make("p", { className: "empty" },
      "Rulings appear here. Click a unit, or drag from hex to hex for LOS and TEM."));
  }
  const verdicts = [...$("rulings").querySelectorAll("h2")].map((verdict) => verdict.textContent);
  $("spoken").textContent = problems.length ? `Mistake: ${problems[0].message}` : verdicts.join(" ");
  $("results").scrollTop = 0;
}

// Offers each way that a ruling lists, as a question of its own.
export function showWays(ways, ask) {
  $("ways").replaceChildren(...ways.map((way) => make("button", { onclick: () => ask(way) }, capital(way))));
}

export function showFindings({ summary, findings }, open) {
  const close = make("button", { onclick: () => ($("findings").hidden = true) }, "Close");
  const items = findings.map(({ text, witness }) => make("li", {}, make("p", {}, text),
    ...(witness ? [make("button", { onclick: () => open(witness) }, "Open witness")] : [])));
  const old = make("p", { className: "since" }, "Out of date: the text has changed since this check.");
  $("findings").replaceChildren(old, make("div", {}, make("strong", { role: "status" }, summary), close), make("ul", {}, ...items));
  $("findings").hidden = false;
  $("findings").scrollIntoView({ block: "nearest" });
}

export function showAside(drafts, resume, discard) {
  const list = $("aside").querySelector("ul");
  const showing = drafts.map(({ work, time }) => work.id + time).join();
  if (list.dataset.showing === showing) return; // so that a button is not replaced while it is being pressed
  list.dataset.showing = showing;
  list.replaceChildren(...drafts.map((draft) => {
    const when = new Date(draft.time).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    return make("li", {},
      make("button", { onclick: () => resume(draft) }, `Back to ${draft.work.name}`),
      make("small", {}, unsaved(draft) ? `not saved, ${when}` : ""),
      make("button", { onclick: () => discard(draft), ariaLabel: `Discard ${draft.work.name}`, title: "Discard" }, "\u00d7"));
  }));
  $("aside").hidden = !drafts.length;
}
