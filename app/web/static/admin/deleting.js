/** Deleting a corpus: what goes with it, and which models still hold its text. */

import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { mixed } from "./japanese.js";
import { namesOf } from "./names.js";
import { call } from "./session.js";

const FEEDBACK_WARNING = "All approved feedback is erased for good with this corpus.";
const CURE = "To remove that text, retrain and then delete those models.";
const SCRATCH_CURE =
  "Retrain from scratch, as adapting keeps what an imported or from-scratch model holds.";

let deleted = null;

const holding = (ids) => `These stored models still hold its text: ${namesOf(ids)}. ${CURE}`;

export async function deleteCorpus(id) {
  const { name, format, models } = await call("GET", `corpora/${id}`);
  const isFeedback = format === "feedback";
  const question = [
    isFeedback && FEEDBACK_WARNING,
    `Delete “${name}” for good?`,
    models.length > 0 && holding(models),
  ];
  if (!confirm(question.filter(Boolean).join("\n\n"))) return;
  const path = `corpora/${id}${isFeedback ? "?confirm=true" : ""}`;
  const headers = await call("DELETE", path, { as: "headers" });
  // A retrain may have ended while the question was open.
  deleted = { name, holders: headers.get("X-Models-Holding-Text")?.split(", ") ?? models };
}

/** The notice stays until it is dismissed, or the last of those models is gone. */
export function drawDeletion(models) {
  const left = models.filter(({ id }) => deleted?.holders.includes(id));
  patch(
    byId("deletion"),
    left.length > 0 &&
      h(
        "div.notice",
        null,
        h("p", null, mixed(`“${deleted.name}” is deleted. ${holding(left.map(({ id }) => id))}`)),
        left.some(({ parent_id }) => !parent_id) && h("p", null, SCRATCH_CURE),
        action("Dismiss", () => (deleted = null), { kind: "outlined" }),
      ),
  );
}
