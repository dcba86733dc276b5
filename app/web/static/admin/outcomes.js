/** What came of a job. Whatever may have changed since is said as it stands now. */

import { h } from "../shared/dom.js";
import { verdictOf } from "./comparison.js";
import { language } from "./format.js";
import { mixed } from "./japanese.js";
import { t, wordFor } from "./locale.js";
import { corpusName, corpusWith, lessonName, modelWith, nameOf } from "./names.js";
import { warningsOf } from "./pairs.js";

const NAMED_LESSONS = 5;
// These ask for something to be done about a model, which may have been done.
const STILL_HOLDS = {
  general_holds_deleted: (model) => model?.active,
  language_holds_deleted: (model) => model?.active,
  holds_deleted: (model) => model,
  holds_deleted_for_good: (model) => model,
  foreign_upload: (model) => model,
  foreign_uploads: (model) => model,
};

const line = (text) => text && h("p", null, mixed(text));

export function ingested(result) {
  const corpus = corpusWith(result.corpus_id);
  const words = t.ingested;
  if (!corpus) return line(words.gone);
  const name = corpusName(corpus);
  const open = h("a", { href: `#corpus/${corpus.id}` }, words.open);
  const contents = ({ pairs, correct_sentences }) => t.corpora.contents(pairs, correct_sentences);
  const said = [
    result.duplicate ? words.duplicate(name) : words.added(name, contents(result)),
    result.replaced.length > 0 && words.replaced,
    result.bad_rows > 0 && words.badRows(result.bad_rows),
    !result.duplicate && contents(corpus) !== contents(result) && words.now(contents(corpus)),
  ];
  return [line(t.sentences(said.filter(Boolean))), warningsOf(result.warnings), open];
}

export function trained(result) {
  const { model_id: id, activated, gate, pairs, report, coded_notes: notes } = result;
  return [
    (gate || activated) && h("p.standing", null, mixed(standingOf(id))),
    gate && verdictOf(gate),
    pairs > 0 && line(t.report.learntFrom(pairs)),
    report && summaryOf(report, gate?.baseline_id ?? result.baseline_id).map(line),
    notes.map((note) => line(noteOf(note, id))),
  ];
}

function standingOf(id) {
  const model = modelWith(id);
  if (!model) return t.standing.deleted;
  const standing = model.active ? "inUse" : model.activated_at ? "noLonger" : "notInUse";
  return t.standing[standing](nameOf(id));
}

function summaryOf(report, baselineId) {
  const totals = totalsOf(report);
  const words = t.report;
  const named = (key) => {
    const names = report[key].slice(0, NAMED_LESSONS).map(({ name }) => lessonName(name));
    return totals[key] > 0 && words.summary[key](totals[key], words.some(names, totals[key]));
  };
  const counted = (key) => totals[key] > 0 && words.summary[key](totals[key]);
  return [
    totals.lessons === 0 && !totals.set_aside && words.noLesson,
    ...["lessons", "set_aside", "terms"].map(named),
    ...["swapped", "remembered", "disputed"].map(counted),
    baselineId && words.differences(nameOf(baselineId), totals.better, totals.worse, totals.tried),
  ];
}

/** An earlier release's report has only its lists. */
export function totalsOf({ totals, ...lists }) {
  const lengths = Object.entries(lists).map(([key, items]) => [key, items.length]);
  return totals ?? { ...Object.fromEntries(lengths), lessons: lists.lessons.length || null };
}

function noteOf({ code, values, text }, ownId) {
  const words = wordFor(t.notes, code);
  if (!words) return text;
  const { model = ownId, successor, l1, count } = values;
  if (code in STILL_HOLDS && !STILL_HOLDS[code](modelWith(model))) return null;
  return words({ model: nameOf(model), successor: nameOf(successor), l1: language(l1), count });
}
