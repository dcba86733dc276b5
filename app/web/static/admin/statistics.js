import { h } from "../shared/dom.js";
import { histogram, ranking } from "./charts.js";
import { language } from "./format.js";
import { mixed } from "./japanese.js";
import { t } from "./locale.js";
import { namesOf } from "./names.js";

export function statisticsOf({ models, statistics: figures }) {
  const words = t.statistics;
  return [
    h("h2", null, words.title),
    h("p.fine", null, mixed(models.length ? words.heldBy(namesOf(models)) : words.notLearnt)),
    h(
      "div.charts",
      null,
      histogram(words.deleted, figures.deleted_characters),
      histogram(words.inserted, figures.inserted_characters),
      histogram(words.corrections, figures.corrections_per_sentence),
      ranking(words.languages, figures.first_languages, language),
    ),
  ];
}
