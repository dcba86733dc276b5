/** The latest job that reads a file into a corpus, wherever it was started. */

import { byId, h, patch } from "../../shared/dom.js";
import { remembered } from "../../shared/remembered.js";
import { action } from "../actions.js";
import { moment } from "../format.js";
import { mixed } from "../japanese.js";
import { cancelButton, isUnderWay, jobOutcome, titleOf } from "../jobs.js";
import { t } from "../locale.js";
import { corpusWith } from "../names.js";
import { call, find, keptInTab } from "../session.js";

// This tab's own job: only its success is news.
const own = keptInTab("ingestion");
const dismissed = remembered("localStorage", "admin.dismissedJob");
let [ownId, shown] = [own.get(), null];

export function follow(job) {
  own.set((ownId = job?.id ?? null));
}

export const isFollowing = () => Boolean(ownId);
export const isOwn = (job) => Boolean(job) && job.id === ownId;

/** Unless it is under way. */
export function dismissIngestion() {
  if (!shown || isUnderWay(shown)) return;
  dismissed.set(shown.id);
  if (isOwn(shown)) follow(null);
  drawIngestion(null);
}

window.addEventListener("hashchange", () => shown?.status !== "failed" && dismissIngestion());

export async function loadIngestion() {
  if (ownId) {
    const job = await find(`jobs/${ownId}`);
    if (job) return job;
    follow(null);
  }
  return (await call("GET", "jobs?kind=ingest&limit=1")).items[0];
}

function isNews(job) {
  if (!job || job.id === dismissed.get()) return false;
  if (job.status === "succeeded") return isOwn(job) && Boolean(corpusWith(job.result.corpus_id));
  return job.status !== "cancelled";
}

export function drawIngestion(job) {
  shown = isNews(job) ? job : null;
  patch(
    byId("ingestion"),
    shown &&
      h(
        `div.outcome.${job.status}`,
        null,
        job.status !== "succeeded" &&
          h("p.fine", null, mixed(`${titleOf(job)} · ${moment(job.created_at)}`)),
        jobOutcome(job),
        job.result?.duplicate === false && h("a", { href: "#training" }, t.ingested.next),
        cancelButton(job) || action(t.dismiss, dismissIngestion),
      ),
  );
  return Boolean(shown) && isUnderWay(job);
}
