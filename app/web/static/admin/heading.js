/** The head of a model's or a corpus's own page, where it is renamed. */

import { h, patch } from "../shared/dom.js";
import { mixed } from "./japanese.js";

/** `name` is the stored one, and `title` the one to show. */
export function drawHeading(form, { name, title, badges, facts, actions }) {
  // Unlike `value`, this leaves alone what the admin is typing.
  form.elements.name.defaultValue = name ?? "";
  patch(
    form.querySelector(".heading"),
    h("div.title", null, h("h2", null, mixed(title)), badges),
    h("p.fine", null, mixed(facts.filter(Boolean).join(" · "))),
    h("div.actions", null, actions),
  );
}

/** Lets the field follow the stored name again. */
export function settleName(form, name) {
  form.elements.name.defaultValue = name ?? "";
  form.reset();
}
