/** Sending, replacing and withdrawing feedback. Only what a preview shows is ever sent. */

import { describe, words } from "./locale.js";
import { feedbackOf, neighboursOf, placeOf, saysTheSame } from "./model/feedback.js";
import { isOpen } from "./model/note.js";
import { addReceipt, allReceipts, receiptOf, removeReceipt } from "./receipts.js";
import { TIMED_OUT, sendFeedback, withdrawFeedback } from "./service.js";
import { firstLanguage } from "./settings.js";

export class Sending {
  #draft;
  #page;
  #previewed = null;
  /** By the id of a note, or the key of a line in the list of what was sent. */
  #attempts = new Map();

  constructor(draft, { onChange, onProblem }) {
    this.#draft = draft;
    this.#page = { onChange, onProblem };
  }

  /** What a note's card says of feedback. */
  about(note, text) {
    const body = feedbackOf(text, note, firstLanguage());
    const receipt = receiptOf(text, note);
    if (!body && this.#previewed === note.id) this.#previewed = null;
    const isPreviewed = this.#previewed === note.id;
    const neighbours = isPreviewed ? neighboursOf(text, this.#draft.notes, note) : [];
    // What was sent for the others would keep an error that the sentence has since lost.
    const outdated = neighbours.map((other) => parcel(text, other)).filter(isReplacement);
    return {
      canSend: Boolean(body),
      token: receipt?.token,
      differs: Boolean(receipt) && !(body && saysTheSame(body, receipt.body)),
      preview: isPreviewed && [parcel(text, note), ...outdated],
      undecided: neighbours.some((other) => isOpen(other) && other.kind === "edit"),
      ...this.#progress(note.id),
    };
  }

  get sent() {
    return allReceipts().map(({ token, body }) => {
      const key = keyOf(token);
      return { token, key, body, ...this.#progress(key) };
    });
  }

  togglePreview(id) {
    this.#previewed = this.#previewed === id ? null : id;
    if (!this.#attempts.get(id)?.busy) this.#attempts.delete(id);
    this.#page.onChange();
  }

  send(id, parcels) {
    return this.#attempt(id, "notSent", async () => {
      // The note's own goes last, so that its preview stays open until all have gone.
      for (const { noteId, place, body, replaces } of parcels.toReversed()) {
        await sendFeedback({ ...body, replaces }, ({ token }) => {
          addReceipt({ token, noteId, place, body }, replaces);
          if (noteId === id) this.#attempts.delete(id);
          if (noteId === this.#previewed) this.#previewed = null;
          this.#page.onChange();
        });
      }
    });
  }

  withdraw(token, key) {
    return this.#attempt(key, "notWithdrawn", async () => {
      await withdrawFeedback(token);
      removeReceipt(token);
    });
  }

  async #attempt(key, failure, action) {
    if (this.#attempts.get(key)?.busy) return;
    this.#attempts.set(key, { busy: true });
    this.#page.onChange();
    try {
      await action();
      this.#attempts.delete(key);
      this.#page.onChange();
    } catch (problem) {
      this.#attempts.set(key, {
        failure: problem.status === TIMED_OUT ? "unconfirmed" : failure,
        problem,
      });
      this.#page.onProblem(problem, key);
    }
  }

  #progress(key) {
    const { busy, failure, problem } = this.#attempts.get(key) ?? {};
    return { busy: busy && "true", message: problem && `${words()[failure]} ${describe(problem)}` };
  }
}

function parcel(text, note) {
  const receipt = receiptOf(text, note);
  const body = feedbackOf(text, note, firstLanguage());
  const differs = Boolean(body && receipt) && !saysTheSame(body, receipt.body);
  return { noteId: note.id, place: placeOf(text, note), body, replaces: receipt?.token, differs };
}

const isReplacement = ({ differs }) => differs;

/** Enough of a token to tell it from the others, as the whole is a secret. */
const keyOf = (token) => `sent ${token.slice(-8)}`;
