// Finding and making elements. Strings always become text, never markup.

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const nationName = (word) => word.split("_").map(capital).join(" ");

export function download(blob, name) {
  const link = make("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Returns a small picture of its own, with a copy of what a group of the map's picture draws.
export function drawing(viewBox, group) {
  const parts = [...group.children].filter((part) => part.tagName !== "title").map((part) => part.cloneNode(true));
  return shape("svg", { viewBox, class: "drawing", "aria-hidden": true }, ...parts);
}
