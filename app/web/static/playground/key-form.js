/** Asking for a client key. It is kept only once the server has taken it. */

import { byId, patch } from "../shared/dom.js";
import { describe, locale } from "./locale.js";
import { clientKey, points } from "./service.js";

const form = byId("key-form");
const field = byId("key");
let problem = null;

export function askForKey(cause = null) {
  form.hidden = false;
  problem = cause;
  drawKeyForm();
}

export const drawKeyForm = () => patch(byId("key-problem"), problem && describe(problem));

export function listenForKey(onAccepted) {
  const submit = form.querySelector("button");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.hasAttribute("aria-busy")) return;
    const key = field.value.trim();
    submit.setAttribute("aria-busy", "true");
    askForKey();
    const refusal = await points(locale(), key).then(
      () => null,
      (cause) => cause,
    );
    submit.removeAttribute("aria-busy");
    // Only a key that the server knows can be over its limit.
    if (refusal && refusal.status !== 429) {
      askForKey(refusal);
      field.select();
      return;
    }
    clientKey.set(key);
    form.reset();
    form.hidden = true;
    onAccepted();
  };
}
