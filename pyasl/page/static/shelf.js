// Unsaved work, kept in the browser. Each piece of work has an entry of its own, so that none replaces another.
//
// A draft is a text, its caret, the key to the whole text if that is `sealed` from the side in view, and its
// `work`, which all the steps of Undo since it was opened share:
//   id       names its entry
//   name     its file's name
//   served   it began as the served file
//   opened   it began as a file that was chosen with Open
//   saved    its text as it was opened or last saved
//   version  the served file's, when it was opened or last saved
//   kept     the text that this tab last saw in its entry, or null
//   held     it is kept even if unchanged, as the way back from a witness

const newId = () => crypto.randomUUID();

export const newWork = (name, saved, served, version) => ({ id: newId(), name, served, saved, version, kept: null, held: false });

// A question asked by a click lasts only until the next click, so it is nobody's work.
export const written = (text) => text.split("\n").filter((line) => !/^ask .*# clicked( as \w+)?$/.test(line)).join("\n").trimEnd();
export const unsaved = ({ text, work }) => text !== work.saved && written(text) !== written(work.saved);

function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

const whole = (draft) => (typeof draft?.text === "string" && typeof draft.work?.saved === "string" ? draft : null);

export class Shelf {
  #tab;
  #prefix;

  constructor(path) {
    this.#tab = `pyasl tab ${path}`;
    this.#prefix = `pyasl work ${JSON.stringify(path)} `;
    this.#adopt(`pyasl ${path}`);
  }

  // Takes over the one text that pyasl 0.1 kept.
  #adopt(key) {
    const { draft, version, edited } = read("localStorage", key) ?? {};
    if (typeof draft?.text !== "string") return;
    const work = newWork(draft.name, "", draft.own, version);
    if (!edited || this.keep({ text: draft.text, caret: null, work })) localStorage.removeItem(key);
  }

  // What this tab showed before a reload, and the served file's version then.
  get shown() {
    return whole(read("sessionStorage", this.#tab));
  }

  // Every kept draft, the latest first.
  get drafts() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => whole(read("localStorage", key))).filter(Boolean).sort((a, b) => b.time - a.time);
    } catch {
      return [];
    }
  }

  // Keeps a draft if it is unsaved, and forgets it if not. Returns whether the browser allowed that.
  keep(draft) {
    const { text, work } = draft;
    try {
      const there = read("localStorage", this.#prefix + work.id)?.text ?? null;
      if (there !== null && there !== work.kept && there !== text) Object.assign(work, { id: newId(), kept: null }); // another tab's
      if (unsaved(draft) || work.held) {
        const entry = { ...draft, work: { ...work, kept: text }, time: Date.now() };
        if (there !== text || work.kept !== text) localStorage.setItem(this.#prefix + work.id, JSON.stringify(entry));
        work.kept = text;
      } else {
        this.drop(draft);
      }
      return true;
    } catch {
      return false;
    }
  }

  show(draft, seen) {
    try {
      sessionStorage.setItem(this.#tab, JSON.stringify({ ...draft, seen }));
    } catch {
      // `keep` has what matters, or says that it has not.
    }
  }

  drop({ work }) {
    localStorage.removeItem(this.#prefix + work.id);
    work.kept = null;
  }
}
