/** The service's lists, a page at a time. */

import { h } from "../shared/dom.js";
import { action } from "./actions.js";
import { mixed } from "./japanese.js";
import { t } from "./locale.js";
import { call } from "./session.js";

const PAGE_SIZE = 20;
const LARGEST_PAGE = 200;

export class Pages {
  #path;
  #turns;
  #offset = 0;
  #total = 0;

  /** `turns` is "byAge" or "inOrder", for the words on the buttons that go back and on. */
  constructor(path, turns = "byAge") {
    this.#path = path;
    this.#turns = turns;
  }

  get total() {
    return this.#total;
  }

  rewind() {
    this.#offset = 0;
  }

  async load(filter) {
    const query = new URLSearchParams({ ...filter, limit: PAGE_SIZE, offset: this.#offset });
    const { items, total } = await call("GET", `${this.#path}?${query}`);
    this.#total = total;
    if (items.length || !this.#offset) return items;
    // The last page has been emptied.
    this.#offset = Math.max(0, this.#offset - PAGE_SIZE);
    return this.load(filter);
  }

  /** As `load`, from a list that is already here. */
  cut(items) {
    this.#total = items.length;
    return items.slice(this.#offset, this.#offset + PAGE_SIZE);
  }

  pager() {
    if (this.#total <= PAGE_SIZE) return null;
    const { back, on } = t.pager[this.#turns];
    const last = Math.min(this.#offset + PAGE_SIZE, this.#total);
    return h(
      "div.pager",
      null,
      h("span.fine", null, t.pager.range(this.#offset + 1, last, this.#total)),
      action(back, () => (this.#offset -= PAGE_SIZE), { disabled: !this.#offset }),
      action(on, () => (this.#offset += PAGE_SIZE), { disabled: last === this.#total }),
    );
  }
}

export async function loadAll(path) {
  const all = [];
  for (;;) {
    const { items } = await call("GET", `${path}?limit=${LARGEST_PAGE}&offset=${all.length}`);
    all.push(...items);
    if (items.length < LARGEST_PAGE) return all;
  }
}

export function rows(items, draw, whenEmpty) {
  return items.length ? h("ul.rows", null, items.map(draw)) : h("p.empty", null, whenEmpty);
}

/** `facts` make one line of small print. */
export function row({ id, title, facts, body, actions, selected }) {
  return h(
    "li",
    { "data-key": id, class: selected && "selected" },
    h(
      "div.about",
      null,
      h("div.title", null, [title].flat().map(mixed)),
      h("p.fine", null, mixed(facts.filter(Boolean).join(" · "))),
      body,
    ),
    h("div.actions", null, actions),
  );
}

/** `tone` is "good", "bad", "busy" or "plain". */
export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, null, text);
