/** Forms that call the service, and what is wrong with their fields. */

import { run } from "./actions.js";
import { clearFault, revealFault, showFault } from "./faults.js";
import { Fault } from "./problems.js";
import { keptInTab } from "./session.js";

const TYPED = "input:not([type=file], [type=checkbox]), select";

/**
 * `work` gets the fields that were filled in. In a `lasting` form a field's fault outlasts a
 * reload, with what was typed.
 */
export function onSubmit(form, work, { lasting = false } = {}) {
  const kept = lasting ? keptInTab(form.id) : null;
  const forget = () => {
    clearFault(form);
    kept?.set(null);
  };
  const fail = (fault) => {
    showFault(form, fault);
    revealFault(form);
    if (fault.field) kept?.set({ fault, state: stateOf(form) });
  };
  form.addEventListener("input", forget);
  form.addEventListener("reset", forget);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    forget();
    const send = () => {
      checkFields(form);
      return work(filledIn(form));
    };
    run(form.querySelector(":scope > button"), send, fail);
  });
  const earlier = kept?.get();
  // The form is hidden, and not yet translated, until every module has run.
  if (earlier) addEventListener("DOMContentLoaded", () => restore(form, earlier));
}

/** The browser's own messages would be in its language, and would not stay. */
function checkFields(form) {
  for (const { name, type, required, value, validity } of form.querySelectorAll("input")) {
    if (required && !value.trim()) throw new Fault(type === "file" ? "noFile" : "missing", name);
    if (!validity.valid) throw new Fault(name === "lm_order" ? "order" : "number", name);
  }
}

function filledIn(form) {
  const fields = new FormData();
  for (const [name, value] of new FormData(form)) {
    if (value instanceof File ? value.name : value.trim()) fields.append(name, value);
  }
  return fields;
}

const stateOf = (form) => ({
  values: [...form.querySelectorAll(TYPED)].map(({ name, value }) => [name, value]),
  ticked: [...form.querySelectorAll(":checked[type=checkbox]")].map(({ value }) => value),
});

function restore(form, { fault, state }) {
  for (const [name, value] of state.values) {
    const field = form.elements.namedItem(name);
    if (field) field.value = value;
  }
  form.dispatchEvent(new CustomEvent("restore", { detail: state }));
  showFault(form, fault);
}
