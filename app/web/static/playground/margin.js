/** The list of notes. On a narrow screen, the note of a tapped word docks at the bottom. */

import { byId, patch } from "../shared/dom.js";
import { card } from "./card.js";
import { locale } from "./locale.js";
import { statusOf } from "./model/note.js";
import { surroundings } from "./model/sentences.js";
import { pointOf } from "./points.js";
import { oneColumn } from "./screen.js";
import { heldCards, holdHeight } from "./steady.js";

const list = byId("notes");

export const cardOf = (id) => [...list.children].find(({ dataset }) => dataset.key === id);
export const idOf = (element) => element.closest(".note")?.dataset.key;

export class Margin {
  selected = null;
  docked = null;
  /** The number of each card, by its note's id. */
  numbers = new Map();
  #parts;
  #drawn = new Map();

  constructor(draft, sending, actions) {
    this.#parts = { draft, sending, actions };
  }

  draw() {
    const { text, notes } = this.#parts.draft;
    const held = heldCards();
    const present = new Map(notes.map((note) => [note.id, note]));
    if (!oneColumn.matches || !this.#drawn.has(this.docked)) this.docked = null;
    const ids = [...new Set([...held.keys(), ...present.keys(), this.docked])].filter(Boolean);
    this.numbers = new Map(ids.map((id, index) => [id, index + 1]));
    const dataOf = (id) => ({
      // A note that is gone leaves its card in place for as long as that is held.
      ...(present.has(id)
        ? this.#dataOf(present.get(id), text)
        : { ...this.#drawn.get(id).data, gone: true }),
      number: this.numbers.get(id),
      selected: id === this.selected,
      docked: id === this.docked,
      locale: locale(),
    });
    keepingFocus(() => this.#show(ids.map(dataOf)));
    for (const element of list.children) {
      const id = element.dataset.key;
      holdHeight(element, id !== this.docked && held.get(id));
    }
  }

  #dataOf(note, text) {
    const { draft, sending } = this.#parts;
    const { id, kind, finding, words, options } = note;
    const status = statusOf(note);
    return {
      ...{ id, kind, finding, words, options, status },
      around: surroundings(text, note),
      outdated: status === "open" && kind !== "own" && draft.isOutdated(note),
      rewriting: id === draft.rewriting,
      point: pointOf(finding.point),
      feedback: sending.about(note, text),
    };
  }

  /** A long text has too many cards to rebuild them all at every keystroke. */
  #show(cards) {
    const elements = new Map([...list.children].map((element) => [element.dataset.key, element]));
    const drawn = new Map(cards.map((data) => [data.id, { data, json: JSON.stringify(data) }]));
    const isAsDrawn = ({ id }) => this.#drawn.get(id)?.json === drawn.get(id).json;
    patch(
      list,
      cards.map((data) =>
        isAsDrawn(data) ? elements.get(data.id) : card(data, this.#parts.actions),
      ),
    );
    this.#drawn = drawn;
  }
}

/** Where the focused button goes, its card or the list takes over, so that the keys go on working. */
function keepingFocus(change) {
  const focused = document.activeElement;
  const element = list.contains(focused) && focused.closest(".note");
  change();
  if (!element || document.activeElement === focused) return;
  [focused, element, list].find((one) => one.isConnected).focus({ preventScroll: true });
}
