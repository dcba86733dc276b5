import { h } from "../shared/dom.js";
import { histogram, ranking } from "./charts.js";
import { count, language, spoken } from "./format.js";
import { mixed } from "./japanese.js";
import { namesOf } from "./names.js";

export function statisticsOf({ name, models, statistics: figures }) {
  const totals = {
    Pairs: figures.pairs,
    "Corrected sentences": figures.sentences,
    "Correct sentences": figures.correct_sentences,
    "Unreadable rows": figures.bad_row_count,
  };
  return [
    h("h2", null, mixed(name)),
    h("p.fine", null, mixed(`Models that hold its text: ${namesOf(models) || "none"}.`)),
    h(
      "dl.totals",
      null,
      Object.entries(totals).map(([term, total]) =>
        h("div", null, h("dt", null, term), h("dd", null, count(total))),
      ),
    ),
    h(
      "div.charts",
      null,
      histogram("Pairs by characters deleted", figures.deleted_characters),
      histogram("Pairs by characters inserted", figures.inserted_characters),
      histogram("Sentences by number of corrections", figures.corrections_per_sentence),
      ranking("Pairs by first language", figures.first_languages, language),
      ranking("Left out", figures.dropped, spoken),
    ),
    figures.bad_rows.length > 0 && badRows(figures),
  ];
}

function badRows({ bad_rows: listed, bad_row_count: total }) {
  return h(
    "details",
    null,
    h(
      "summary",
      null,
      listed.length < total ? `The first ${listed.length} unreadable rows` : "Unreadable rows",
    ),
    h(
      "ul.fine",
      null,
      listed.map(({ line, detail }) => h("li", null, `Line ${line}: ${detail}`)),
    ),
  );
}
