/** How a job is shown, wherever it was started. */

import { h } from "../shared/dom.js";
import { action } from "./actions.js";
import { capitalised, counted, language, moment } from "./format.js";
import { mixed } from "./japanese.js";
import { badge, row } from "./listing.js";
import { nameOf, withNames } from "./names.js";
import { call } from "./session.js";

const TONES = { queued: "busy", running: "busy", succeeded: "good", failed: "bad" };

export const isUnderWay = (job) => job.status === "queued" || job.status === "running";

export function jobRow(job) {
  const seconds =
    job.started_at &&
    job.finished_at &&
    (new Date(job.finished_at) - new Date(job.started_at)) / 1000;
  return row({
    id: job.id,
    title: [titleOf(job), badge(job.status, TONES[job.status])],
    facts: [
      language(job.parameters.l1),
      moment(job.created_at),
      seconds && `took ${Math.ceil(seconds)} s`,
      job.attempts > 1 && `attempt ${job.attempts}`,
    ],
    body: job.status !== "cancelled" && jobOutcome(job),
    actions: [
      cancelButton(job),
      hasReport(job) && h("a", { href: `#report/${job.id}` }, "Read the report"),
      !isUnderWay(job) &&
        action("Delete", () => call("DELETE", `jobs/${job.id}`), {
          ask: "Delete this job and its report for good? A corpus or model that it made stays.",
        }),
    ],
  });
}

const hasReport = ({ result }) => result?.report || result?.gate || result?.candidate;

export const cancelButton = (job) =>
  isUnderWay(job) &&
  action("Cancel", () => call("POST", `jobs/${job.id}/cancel`), { disabled: job.cancel_requested });

export function jobOutcome(job) {
  if (isUnderWay(job)) return progressOf(job);
  if (job.status === "cancelled") return h("p", null, "Cancelled.");
  if (job.status === "failed") return h("p.failure", null, mixed(capitalised(job.error)));
  if (job.kind === "ingest") return h("p", null, ingested(job.result));
  const { report, notes } = job.result;
  const lines = [job.kind !== "compare" && trained(job.result), report?.summary, notes];
  return lines.flat().map((line) => line && h("p", null, mixed(withNames(line))));
}

export function titleOf({ kind, parameters }) {
  if (kind === "ingest") return `Read ${parameters.name}`;
  if (kind === "import") return "Import a model";
  if (kind === "compare")
    return `Compare ${nameOf(parameters.baseline)} with ${nameOf(parameters.candidate)}`;
  const method = parameters.mode === "scratch" ? "Train from scratch" : "Adapt the model";
  return parameters.name ? `${method}: ${parameters.name}` : method;
}

function progressOf({ status, stage, progress, cancel_requested }) {
  const doing = status === "queued" ? "waiting for a worker" : (stage ?? "starting");
  return h(
    "div.progress",
    null,
    h("progress", { value: progress, "aria-label": "Progress" }),
    h(
      "span.fine",
      null,
      cancel_requested ? "Stopping…" : `${Math.floor(100 * progress)}% · ${doing}`,
    ),
  );
}

function ingested({ duplicate, pairs, correct_sentences: correct, bad_rows: bad }) {
  if (duplicate) return "This is already among the corpora; nothing was added.";
  const added = `Added ${counted(pairs, "pair")}${correct ? ` and ${counted(correct, "correct sentence")}` : ""}.`;
  return bad ? `${added} ${counted(bad, "row")} could not be read.` : added;
}

function trained({ model_id: model, activated, gate, pairs }) {
  return [verdict(model, activated, gate), pairs && `It learnt from ${counted(pairs, "pair")}.`]
    .filter(Boolean)
    .join(" ");
}

function verdict(model, activated, gate) {
  // `activated` may then be about an earlier model, which took over from one with deleted text.
  if (gate?.passed === false) return `${model} was held back: ${gate.reasons.join("; ")}.`;
  if (activated) return `${model} went live.`;
  return gate && `${model} passed the gate, and was not activated.`;
}
