import { Problem } from "../shared/http.js";
import { MAX_CHARACTERS, correct, countCharacters } from "./service.js";

const PAUSE_MILLISECONDS = 450;

/** Checks the text when the typing pauses. An answer to an earlier question is never delivered. */
export class Checker {
  /** Whether the present text still awaits its answer. */
  busy = false;
  problem = null;
  #page;
  #timer;
  #attempt;

  /** `question()` gives the request, or null in the middle of IME composition. */
  constructor({ question, onAnswer, onChange }) {
    this.#page = { question, onAnswer, onChange };
  }

  soon() {
    this.#restart();
    this.#timer = setTimeout(() => this.now(), PAUSE_MILLISECONDS);
    this.#page.onChange();
  }

  async now() {
    const signal = this.#restart();
    const question = this.#page.question();
    if (!question) return;
    this.#page.onChange();
    try {
      const answer = await ask(question, signal);
      if (signal.aborted) return;
      this.#page.onAnswer(answer);
    } catch (problem) {
      if (signal.aborted) return;
      this.problem = problem;
    }
    this.busy = false;
    this.#page.onChange();
  }

  #restart() {
    clearTimeout(this.#timer);
    this.#attempt?.abort();
    this.#attempt = new AbortController();
    this.busy = true;
    this.problem = null;
    return this.#attempt.signal;
  }
}

function ask(question, signal) {
  if (!question.text.trim()) return { edits: [] };
  if (countCharacters(question.text) > MAX_CHARACTERS) throw new Problem(413);
  return correct(question, signal);
}
