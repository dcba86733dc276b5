import { Problem } from "../shared/http.js";
import { MAX_CHARACTERS, correct, countCharacters } from "./service.js";

const PAUSE_MILLISECONDS = 450;
const NOTHING = { edits: [], hints: [] };

/** Checks the text when the typing pauses. An answer to an earlier question is never delivered. */
export class Checker {
  /** Whether the present text still awaits its answer. */
  busy = false;
  problem = null;
  #page;
  #timer;
  #attempt;
  #asking = null;
  #last = null;

  /** `question()` gives the request, or null in the middle of IME composition. */
  constructor({ question, onAnswer, onChange }) {
    this.#page = { question, onAnswer, onChange };
  }

  /** A dismissal, or typing that is taken back, asks nothing new, and costs no request. */
  soon() {
    const question = this.#page.question();
    const key = JSON.stringify(question);
    if (key === this.#asking) return;
    this.#restart();
    if (question && !question.text.trim()) this.#finish(NOTHING);
    else if (key === this.#last?.key) this.#finish(this.#last.answer);
    else {
      this.#timer = setTimeout(() => this.now(), PAUSE_MILLISECONDS);
      this.#page.onChange();
    }
  }

  async now() {
    const question = this.#page.question();
    // A composition can end with no change to the text, and on Android with no event either.
    if (!question) return this.soon();
    const signal = this.#restart();
    this.#page.onChange();
    const key = (this.#asking = JSON.stringify(question));
    const outcome = await ask(question, signal).catch((problem) => problem);
    if (signal.aborted) return;
    if (outcome instanceof Error) this.problem = outcome;
    else this.#last = { key, answer: outcome };
    this.#finish(this.problem ? null : outcome);
  }

  #finish(answer) {
    // After a timeout the request is still under way.
    this.#attempt.abort();
    this.#asking = null;
    this.busy = false;
    if (answer) this.#page.onAnswer(answer);
    this.#page.onChange();
  }

  #restart() {
    clearTimeout(this.#timer);
    this.#attempt?.abort();
    this.#attempt = new AbortController();
    this.#asking = null;
    this.busy = true;
    this.problem = null;
    return this.#attempt.signal;
  }
}

async function ask(question, signal) {
  if (!question.text.trim()) return NOTHING;
  if (countCharacters(question.text) > MAX_CHARACTERS) throw new Problem(413);
  return correct(question, signal);
}
