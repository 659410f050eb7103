// Messages: a passing one over the map, and offers that stay in the bar above it until they are answered.

import { $, make } from "./dom.js";

export function say(message = "") {
  const notice = $("notice");
  notice.textContent = message;
  notice.classList.remove("afloat");
  const { top, bottom } = notice.getBoundingClientRect(); // on a phone, the map may be scrolled off the screen
  notice.classList.toggle("afloat", top < 0 || bottom > innerHeight);
}

// Shows a message with buttons, given as { label: handler }. It replaces the last offer on that topic.
export function offer(topic, message, choices = {}) {
  withdraw(topic);
  const buttons = Object.entries(choices).map(([label, chosen]) => {
    const onclick = () => {
      withdraw(topic);
      chosen?.();
    };
    return make("button", { onclick }, label);
  });
  $("offers").append(make("div", { id: `offer-${topic}` }, make("p", {}, message), ...buttons));
}

export function withdraw(topic) {
  $(`offer-${topic}`)?.remove();
}

$("notice").onclick = () => say();
$("map").addEventListener("pointerdown", () => say()); // so that it is not in the way of a drag
