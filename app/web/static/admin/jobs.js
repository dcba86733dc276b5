/** How a job is shown, wherever it was started. */

import { h } from "../shared/dom.js";
import { action } from "./actions.js";
import { language, moment } from "./format.js";
import { badge, row } from "./listing.js";
import { t, wordFor } from "./locale.js";
import { nameOf } from "./names.js";
import { ingested, trained } from "./outcomes.js";
import { explained, faultIn } from "./problems.js";
import { call } from "./session.js";

const TONES = { queued: "busy", running: "busy", failed: "bad" };

export const isUnderWay = (job) => job.status === "queued" || job.status === "running";

export function jobRow(job) {
  const seconds =
    job.started_at &&
    job.finished_at &&
    (new Date(job.finished_at) - new Date(job.started_at)) / 1000;
  const about = titleOf(job);
  return row({
    id: job.id,
    title: [about, badge(t.jobs.statuses[job.status], TONES[job.status])],
    facts: [
      language(job.parameters.l1),
      moment(job.created_at),
      seconds && t.jobs.took(Math.ceil(seconds)),
      job.attempts > 1 && t.jobs.attempt(job.attempts),
    ],
    body: job.status !== "cancelled" && h("div.outcome", null, jobOutcome(job)),
    actions: [
      cancelButton(job),
      hasReport(job) && h("a", { href: `#report/${job.id}` }, t.jobs.report),
      !isUnderWay(job) &&
        action(t.delete, () => call("DELETE", `jobs/${job.id}`), { ask: t.jobs.askDelete, about }),
    ],
  });
}

const hasReport = ({ result }) => result?.report || result?.gate || result?.candidate;

export const cancelButton = (job) =>
  isUnderWay(job) &&
  action(t.jobs.cancel, () => call("POST", `jobs/${job.id}/cancel`), {
    disabled: job.cancel_requested,
  });

export function jobOutcome(job) {
  if (isUnderWay(job)) return progressOf(job);
  if (job.status === "cancelled") return h("p", null, t.jobs.cancelled);
  if (job.status === "failed")
    return h("div.failure", null, explained(faultIn(job.error, `${job.kind}Failed`)));
  return job.kind === "ingest" ? ingested(job.result) : trained(job.result);
}

export function titleOf({ kind, parameters }) {
  const { titles } = t.jobs;
  // Deleting a corpus erases its job's parameters.
  if (kind === "ingest")
    return parameters.file_name || Object.keys(parameters.options).length
      ? titles.ingest(parameters.file_name ?? parameters.name)
      : titles.erased;
  if (kind === "import") return titles.import;
  if (kind === "compare")
    return titles.compare(nameOf(parameters.baseline), nameOf(parameters.candidate));
  return parameters.mode === "scratch" ? titles.scratch : titles.adapt;
}

function progressOf({ status, stage, progress, cancel_requested }) {
  // What follows a colon is a step that only an engineer would know.
  const phase = status === "queued" ? "queued" : (stage ?? "starting").split(":")[0];
  const doing = wordFor(t.jobs.stages, phase) ?? t.jobs.statuses.running;
  return h(
    "div.progress",
    { "aria-live": "off" },
    h("progress", { value: progress, "aria-label": t.jobs.progress }),
    h(
      "span.fine",
      null,
      cancel_requested ? t.jobs.stopping : `${Math.floor(100 * progress)}% · ${doing}`,
    ),
  );
}
