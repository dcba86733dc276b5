/** What the playground asks of the service. */

import { request } from "../shared/http.js";
import { remembered } from "../shared/remembered.js";

export const MAX_CHARACTERS = 10_000;
export const clientKey = remembered("sessionStorage", "clientKey");

export const countCharacters = (text) => [...text].length;

export const health = () => request("GET", "health");

export const correct = (body, signal) =>
  request("POST", "correct", { key: clientKey.get(), body, signal });

/** Feedback is stored, so it carries only the sentence that the edit is in. */
export function sendFeedback({ status, edit, replacement, answer }, l1) {
  const sentences = new Intl.Segmenter("ja", { granularity: "sentence" }).segment(answer.text);
  const at = Math.min(edit.utf16_start, answer.text.length - 1);
  const first = sentences.containing(at);
  const last = sentences.containing(Math.max(at, edit.utf16_end - 1));
  const skipped = countCharacters(answer.text.slice(0, first.index));
  const body = {
    kind: status === "accepted" ? "accepted" : "rejected",
    text: answer.text.slice(first.index, last.index + last.segment.length),
    edit: { start: edit.start - skipped, end: edit.end - skipped, replacement },
    model: answer.model,
    l1,
  };
  return request("POST", "feedback", { key: clientKey.get(), body });
}
