/** What the playground asks of the service. No request waits for ever. */

import { Problem, request } from "../shared/http.js";
import { remembered } from "../shared/remembered.js";

export const MAX_CHARACTERS = 10_000;
export const TIMED_OUT = 408;
const PATIENCE_MILLISECONDS = 15_000;
const MILLISECONDS_A_CHARACTER = 6;

export const clientKey = remembered("sessionStorage", "clientKey");

export const countCharacters = (text) => [...text].length;

export const health = () => inTime(request("GET", "health"));

export const points = (locale, key = clientKey.get()) =>
  inTime(request("GET", `points?locale=${locale}`, { key }));

export const correct = (body, signal) =>
  inTime(post("correct", body, signal), body.text.length * MILLISECONDS_A_CHARACTER);

/** `onStored` is called even after a timeout, as only the receipt can withdraw the feedback. */
export const sendFeedback = (body, onStored) => inTime(post("feedback", body).then(onStored));

export const withdrawFeedback = (token) => inTime(post("feedback/withdraw", { token }));

const post = (path, body, signal) => request("POST", path, { key: clientKey.get(), body, signal });

function inTime(answer, extra = 0) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Problem(TIMED_OUT)), PATIENCE_MILLISECONDS + extra);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
