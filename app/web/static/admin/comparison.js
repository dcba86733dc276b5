/** A model beside the one that it was scored against, on the same sentences. */

import { h } from "../shared/dom.js";
import { share } from "./charts.js";
import { mixed } from "./japanese.js";
import { t } from "./locale.js";
import { models, nameOf } from "./names.js";

const MEASURES = ["f05", "precision", "recall", "changed"];

const shown = (measure, value) => `${(100 * value).toFixed(1)}${measure === "f05" ? "" : "%"}`;

/** The verdict and the labels both come from `trends`, so they cannot disagree. */
export function verdictOf({ passed, trends, baseline_id }) {
  const baseline = nameOf(baseline_id);
  if (passed) return h("p", null, mixed(t.scores.passed(baseline)));
  const reasons = trends
    .filter(({ direction }) => direction === "worse")
    .map(({ sentences, measure, before, after }) =>
      t.scores.reasons[measure](
        t.scores.on[sentences],
        shown(measure, before),
        shown(measure, after),
      ),
    );
  return h("p.failure", null, mixed(t.sentences([t.scores.failed(baseline), ...reasons])));
}

export const comparisonOf = ({ id, gate }) =>
  scoresOf({ ...gate, candidate_id: id }, t.scores.sets, verdictOf(gate));

/** For the result of a comparison that an admin asked for. */
export const sideBySide = (result) =>
  scoresOf(result, { ...t.scores.sets, held_out: t.scores.yourCorpus });

function scoresOf(result, sets, verdict) {
  return [
    h("h2", null, t.scores.title),
    verdict,
    h(
      "ul.legend",
      null,
      h("li.baseline", null, mixed(nameOf(result.baseline_id))),
      h("li.candidate", null, mixed(nameOf(result.candidate_id))),
    ),
    h(
      "div.charts",
      null,
      Object.entries(sets).map(([set, title]) => scoresOn(result, set, title)),
    ),
    h("p.fine", null, t.scores.glossary),
  ];
}

function scoresOn(result, set, title) {
  const [baseline, candidate] = [result.baseline[set], result.candidate[set]];
  if (!baseline || !candidate) return null;
  const duel = (measure) => {
    const trend = result.trends.find((each) => each.sentences === set && each.measure === measure);
    const bar = (role, value) =>
      h(
        `dd.${role}`,
        { style: share(value) },
        h("span.unseen", null, nameOf(result[`${role}_id`])),
        h("span.bar"),
        h("span.value", null, shown(measure, value)),
      );
    return [
      h(
        "dt",
        null,
        t.scores.measures[measure],
        trend && h(`span.trend.${trend.direction}`, null, t.scores.directions[trend.direction]),
      ),
      bar("baseline", baseline[measure]),
      bar("candidate", candidate[measure]),
    ];
  };
  return h(
    "figure",
    null,
    h("figcaption.caption", null, t.scores.sized(title, candidate.sentences)),
    h("dl.duel", null, MEASURES.filter((measure) => candidate[measure] !== null).map(duel)),
  );
}

/** A model with no gate of its own, such as the starter, was scored as another's baseline. */
export function guardSummary(model) {
  const asBaseline = models.find(({ gate }) => gate?.baseline_id === model.id)?.gate.baseline;
  const figures = (model.gate?.candidate ?? asBaseline)?.guard;
  if (!figures) return null;
  const changed = figures.changed !== null && shown("changed", figures.changed);
  return t.scores.summary(shown("f05", figures.f05), changed);
}
