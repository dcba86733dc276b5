/** What a retrain, an import or a comparison found. */

import { byId, h, patch } from "../shared/dom.js";
import { comparisonOf, sideBySide } from "./comparison.js";
import { moment } from "./format.js";
import { marked, mixed, sentence } from "./japanese.js";
import { cancelButton, isUnderWay, jobOutcome, titleOf } from "./jobs.js";
import { row, rows } from "./listing.js";
import { t } from "./locale.js";
import { corpusName, corpusWith, lessonName, modelWith } from "./names.js";
import { totalsOf } from "./outcomes.js";
import { pairOf } from "./pairs.js";
import { find } from "./session.js";

const PARTS = {
  lessons: lessonRow,
  terms: lessonRow,
  set_aside: lessonRow,
  swapped: swappedRow,
  worse: differenceRow,
  better: differenceRow,
};

// Another job's report must not show while this one loads.
window.addEventListener("hashchange", () => patch(byId("report")));

export const loadReport = (id) => id && find(`jobs/${id}`);

export function drawReport(_, job) {
  patch(byId("report"), job ? cards(job) : h("p.empty", null, t.report.gone));
  return job && isUnderWay(job);
}

const card = (key, content) => content && h("section.paper.card", { "data-key": key }, content);

function cards(job) {
  const { model_id: id, gate, report, candidate } = job.result ?? {};
  return [
    card(job.id, [
      h("h2", null, mixed(titleOf(job))),
      h("p.fine", null, moment(job.created_at)),
      h("div.outcome", null, jobOutcome(job)),
      modelWith(id) && h("a", { href: `#model/${id}` }, t.report.openModel),
      cancelButton(job),
      report && Object.keys(PARTS).map((key) => part(report, key)),
    ]),
    card("scores", gate ? comparisonOf({ id, gate }) : candidate && sideBySide(job.result)),
  ];
}

function part(report, key) {
  const items = report[key];
  if (!items.length) return null;
  return h(
    "details.finding",
    { "data-key": key },
    h("summary", null, t.sized(t.report.parts[key], items.length, totalsOf(report)[key])),
    key === "swapped" && h("p.fine", null, t.report.swappedAdvice),
    rows(items, PARTS[key]),
  );
}

function lessonRow({ name, pairs, reason, cause, correct_sentences: atRisk = [] }) {
  return row({
    title: lessonName(name),
    facts: [t.lessons.taughtBy(pairs)],
    body: [
      reason && h("p", null, t.report.causes[cause ?? "unrecorded"]),
      atRisk.length > 0 && [h("p.fine", null, t.report.atRisk), atRisk.map(sentence)],
    ],
  });
}

function swappedRow(pair) {
  const corpus = corpusWith(pair.corpus_id);
  const link = corpus && h("a", { href: `#corpus/${corpus.id}` }, mixed(corpusName(corpus)));
  return h("li", null, pairOf(pair), h("div.actions", null, link));
}

function differenceRow(difference) {
  const { sentence: text, expected, after } = difference;
  const answer = (key) =>
    difference[key] === text
      ? h("p", null, t.report.unchanged)
      : marked(text, difference[`${key}_changes`]);
  const lines = {
    sentence: sentence(text),
    before: answer("before"),
    after: answer("after"),
    expected: expected !== after && answer("expected"),
  };
  return h(
    "li",
    null,
    h(
      "dl.difference",
      null,
      Object.entries(lines).map(
        ([key, line]) => line && [h("dt.fine", null, t.report.lines[key]), h("dd", null, line)],
      ),
    ),
  );
}
