/** Deleting a corpus: what goes with it, and which models still hold its text. */

import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { mixed } from "./japanese.js";
import { t } from "./locale.js";
import { corpusName, models, namesOf } from "./names.js";
import { call } from "./session.js";

let deleted = null;

export async function deleteCorpus(id) {
  const corpus = await call("GET", `corpora/${id}`);
  const [name, isFeedback] = [corpusName(corpus), corpus.format === "feedback"];
  const question = [
    isFeedback && t.deleting.feedback,
    t.deleting.ask(name),
    corpus.models.length > 0 && t.deleting.holders(namesOf(corpus.models)),
  ];
  if (!confirm(question.filter(Boolean).join("\n\n"))) return;
  const path = `corpora/${id}${isFeedback ? "?confirm=true" : ""}`;
  const headers = await call("DELETE", path, { as: "headers" });
  // A retrain may have ended while the question was open.
  deleted = { name, holders: headers.get("X-Models-Holding-Text")?.split(", ") ?? corpus.models };
  if (location.hash === `#corpus/${id}`) location.hash = "corpora";
}

/** The notice stays until it is dismissed, or the last of those models is gone. */
export function drawDeletion() {
  const left = models.filter(({ id }) => deleted?.holders.includes(id));
  const holders = t.deleting.holders(namesOf(left.map(({ id }) => id)));
  patch(
    byId("deletion"),
    left.length > 0 &&
      h(
        "div.notice",
        null,
        h("p", null, mixed(t.sentences([t.deleting.done(deleted.name), holders]))),
        left.some(({ parent_id }) => !parent_id) && h("p", null, t.deleting.needsScratch),
        action(t.dismiss, () => (deleted = null), { kind: "outlined" }),
      ),
  );
}
