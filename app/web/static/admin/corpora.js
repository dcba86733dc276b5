/** The list of corpora, under the form that adds one. */

import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { deleteCorpus, drawDeletion } from "./deleting.js";
import { language, moment } from "./format.js";
import { Pages, row, rows } from "./listing.js";
import { t, wordFor } from "./locale.js";
import { corpusName } from "./names.js";
import { download } from "./session.js";
import { drawUpload } from "./upload/form.js";
import { drawIngestion } from "./upload/ingestion.js";

const pages = new Pages("corpora");

export async function drawCorpora(_, ingestion) {
  const shown = await pages.load();
  const isReading = drawIngestion(ingestion);
  drawUpload(ingestion);
  drawDeletion();
  patch(byId("corpus-list"), rows(shown, corpusRow, t.corpora.none), pages.pager());
  return isReading;
}

function corpusRow(corpus) {
  const about = corpusName(corpus);
  return row({
    id: corpus.id,
    title: about,
    facts: factsOf(corpus),
    actions: [
      h("a", { href: `#corpus/${corpus.id}`, "aria-description": about }, t.open),
      actionsOn(corpus),
    ],
  });
}

export const factsOf = ({ format, l1, pairs, correct_sentences: correct, created_at }) => [
  t.corpora.contents(pairs, correct),
  language(l1),
  wordFor(t.formats, format),
  moment(created_at),
];

export function actionsOn(corpus) {
  const [{ id, pairs }, about] = [corpus, corpusName(corpus)];
  const save = () => download(`corpora/${id}/pairs?details=true`, `${about}.tsv`);
  return [
    pairs > 0 && action(t.download, save, { about }),
    action(t.delete, () => deleteCorpus(id), { about }),
  ];
}
