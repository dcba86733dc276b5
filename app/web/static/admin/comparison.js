/** A model beside the one that it was scored against, on the same sentences. */

import { h } from "../shared/dom.js";
import { share } from "./charts.js";
import { capitalised, counted } from "./format.js";
import { mixed } from "./japanese.js";
import { nameOf } from "./names.js";

const SETS = { held_out: "Held-out pairs", guard: "Guard set" };
const MEASURES = {
  f05: "F0.5",
  precision: "Precision",
  recall: "Recall",
  changed: "Correct sentences changed",
};
const GLOSSARY =
  "Precision is how many of its corrections are right, and recall how many of the errors it " +
  "mends. F0.5 is one mark for both. The guard set is the fixed test that every model takes.";

const shown = (measure, value) =>
  measure === "f05" ? value.toFixed(3) : `${(100 * value).toFixed(1)}%`;

export function comparisonOf({ id, gate }) {
  const verdict = gate.passed
    ? h("p", null, "It passed the gate: it is no worse, beyond noise.")
    : gate.reasons.map((reason) => h("p.failure", null, `${capitalised(reason)}.`));
  return scoresOf({ ...gate, candidate_id: id }, SETS, verdict);
}

/** For the result of a comparison that an admin asked for. */
export const sideBySide = (result) => scoresOf(result, { ...SETS, held_out: "Your corpus" });

function scoresOf({ baseline_id, candidate_id, baseline, candidate }, sets, verdict) {
  return [
    h("h2", null, "Scores"),
    h(
      "ul.legend",
      null,
      h("li.baseline", null, mixed(nameOf(baseline_id))),
      h("li.candidate", null, mixed(nameOf(candidate_id))),
    ),
    verdict,
    h(
      "div.charts",
      null,
      Object.entries(sets).map(([set, title]) => scoresOn(title, baseline[set], candidate[set])),
    ),
    h("p.fine", null, GLOSSARY),
  ];
}

function scoresOn(title, baseline, candidate) {
  if (!baseline || !candidate) return null;
  const measures = Object.keys(MEASURES).filter((measure) => candidate[measure] !== null);
  return h(
    "figure",
    null,
    h("figcaption.caption", null, `${title} · ${counted(candidate.sentences, "sentence")}`),
    h(
      "dl.duel",
      null,
      measures.map((measure) => duel(measure, baseline[measure], candidate[measure])),
    ),
  );
}

function duel(measure, before, after) {
  const isBetter = measure === "changed" ? after < before : after > before;
  const bar = (role, value) =>
    h(
      `dd.${role}`,
      { style: share(value), title: role },
      h("span.bar"),
      h("span.value", null, shown(measure, value)),
    );
  return [
    h(
      "dt",
      null,
      MEASURES[measure],
      after !== before &&
        h(isBetter ? "span.better" : "span.worse", null, isBetter ? "better" : "worse"),
    ),
    bar("baseline", before),
    bar("candidate", after),
  ];
}

/** A model with no gate of its own, such as the starter, was scored as another's baseline. */
export function guardSummary(model, models) {
  const asBaseline = models.find(({ gate }) => gate?.baseline_id === model.id)?.gate.baseline;
  const figures = (model.gate?.candidate ?? asBaseline)?.guard;
  if (!figures) return null;
  const changed =
    figures.changed === null
      ? ""
      : `, changes ${shown("changed", figures.changed)} of correct sentences`;
  return `Guard set: F0.5 ${shown("f05", figures.f05)}${changed}`;
}
