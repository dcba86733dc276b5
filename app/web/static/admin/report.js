/** What a retrain, an import or a comparison found. */

import { byId, h, patch } from "../shared/dom.js";
import { comparisonOf, sideBySide } from "./comparison.js";
import { count, counted, moment } from "./format.js";
import { marked, mixed, sentence } from "./japanese.js";
import { cancelButton, isUnderWay, jobOutcome, titleOf } from "./jobs.js";
import { row, rows } from "./listing.js";
import { loadModels } from "./names.js";
import { find } from "./session.js";

const MOST_LISTED = 200;

// Another job's report must not show while this one loads.
window.addEventListener("hashchange", () => patch(byId("report")));

export async function drawReport(id) {
  const [job, models] = await Promise.all([id && find(`jobs/${id}`), loadModels()]);
  patch(
    byId("report"),
    job ? cards(job, models) : h("p.empty", null, "This job has been deleted."),
  );
  return job && isUnderWay(job);
}

const card = (key, content) => content && h("section.paper.card", { "data-key": key }, content);

function cards(job, models) {
  const { model_id: id, gate, report, candidate } = job.result ?? {};
  const isStored = models.some((model) => model.id === id);
  return [
    card(job.id, [
      h("h2", null, mixed(titleOf(job))),
      h("p.fine", null, moment(job.created_at)),
      h("div.outcome", null, jobOutcome(job)),
      isStored && h("a", { href: `#model/${id}` }, "Try this model and see its lessons"),
      cancelButton(job),
      report && findings(report),
    ]),
    card("scores", gate ? comparisonOf({ id, gate }) : candidate && sideBySide(job.result)),
  ];
}

function findings({ lessons, set_aside: setAside, swapped, better, worse }) {
  return [
    part("Lessons learnt", lessons, lessonRow),
    part("Lessons set aside", setAside, lessonRow),
    part(
      "Pairs held back as probably swapped",
      swapped,
      ({ source, target }) => h("li", null, marked(source, target)),
      "The correction is worse Japanese than the sentence. Are the columns the wrong way round?",
    ),
    part("Sentences that got worse", worse, differenceRow),
    part("Sentences that got better", better, differenceRow),
  ];
}

function part(title, items, draw, advice) {
  if (!items.length) return null;
  const size = items.length < MOST_LISTED ? count(items.length) : `the first ${MOST_LISTED}`;
  return h(
    "details.finding",
    { "data-key": title },
    h("summary", null, `${title} (${size})`),
    advice && h("p.fine", null, advice),
    rows(items, draw),
  );
}

function lessonRow({ name, pairs, reason, correct_sentences: atRisk = [] }) {
  // The reason already quotes one.
  const others = atRisk.filter((text) => !reason.includes(text));
  return row({
    title: name,
    facts: [`taught by ${counted(pairs, "pair")}`],
    body: [
      reason && h("p", null, mixed(reason)),
      others.length > 0 && [h("p.fine", null, "Also at risk:"), others.map(sentence)],
    ],
  });
}

function differenceRow({ sentence: text, expected, before, after }) {
  const answer = (corrected) =>
    corrected === text ? h("p", null, "Left as it is") : marked(text, corrected);
  const lines = {
    Sentence: sentence(text),
    Before: answer(before),
    After: answer(after),
    "Should be": expected !== after && answer(expected),
  };
  return h(
    "li",
    null,
    h(
      "dl.difference",
      null,
      Object.entries(lines).map(
        ([term, line]) => line && [h("dt.fine", null, term), h("dd", null, line)],
      ),
    ),
  );
}
