/** What went wrong, in the page's words. */

import { h } from "../shared/dom.js";
import { UNREACHABLE } from "../shared/http.js";
import { mixed } from "./japanese.js";
import { t, wordFor } from "./locale.js";

const STATUSES = {
  [UNREACHABLE]: "unreachable",
  401: "wrongKey",
  403: "clientKey",
  404: "gone",
  413: "too_large",
  502: "unreachable",
  503: "busy",
  504: "unreachable",
};

/** The service gives these failures no code: a piece of its sentence, our word, and the field. */
export const CAUSES = [
  ["is not a known language", "l1", "l1"],
  ["and adapting keeps that", "tokenisation", "tokenisation"],
  ["there is nothing to learn from", "nothingToLearn"],
  ["no pairs for the first language", "noPairsOfLanguage"],
  ["was deleted again and again", "deletedMeanwhile"],
  ["was deleted while it was being adapted", "deletedMeanwhile"],
  ["was deleted meanwhile", "deletedMeanwhile"],
  ["the job's process died", "died"],
  ["not a sound tar or zip archive", "notAModel"],
  ["the archive has no ", "notAModel"],
  ["the archive unpacks to over", "too_large"],
  ["delete those first", "hasChildren"],
  ["activate another model first", "inUse"],
  ["the job has already", "alreadyEnded"],
  ["the details were deleted with its corpus", "detailsErased"],
  ["disk is full", "diskFull"],
];

/** `code` is a key of the words' `faults`, `field` mends it, and `detail` is the service's. */
export class Fault extends Error {
  constructor(code, field, detail) {
    super(code);
    Object.assign(this, { code, field, detail });
  }
}

export function faultOf(error) {
  if (error instanceof Fault) return error;
  const [invalid] = error.errors ?? [];
  if (invalid) {
    const field = invalid.field.split(".")[1];
    return new Fault(["l1", "encoding"].includes(field) ? field : "invalid", field);
  }
  const code = STATUSES[error.status];
  const named = faultIn(error.message, "refused");
  return code && named.code !== "diskFull" ? new Fault(code) : named;
}

/** For a sentence of the service's. `usual` is the code for one that is not known. */
export function faultIn(sentence, usual) {
  const [, code, field] = CAUSES.find(([piece]) => sentence.includes(piece)) ?? [];
  return code ? new Fault(code, field) : new Fault(usual, null, sentence);
}

export function explained({ code, detail }) {
  const words = wordFor(t.faults, code);
  if (!words) return h("p", { lang: "en" }, mixed(detail));
  return [h("p", null, mixed(words)), detail && technical(detail)];
}

export const technical = (detail) =>
  h(
    "details.technical",
    null,
    h("summary", null, t.technical),
    h("p", { lang: "en" }, mixed(detail)),
  );
