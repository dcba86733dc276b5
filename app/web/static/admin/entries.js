/** A corpus's pairs, correct sentences and left-out rows: browsing, searching and removing. */

import { byId, h, patch } from "../shared/dom.js";
import { action, toast } from "./actions.js";
import { count } from "./format.js";
import { onSubmit } from "./forms.js";
import { Pages, rows } from "./listing.js";
import { t, wordFor } from "./locale.js";
import { correctOf, leftOutCount, leftOutOf, pairOf } from "./pairs.js";
import { refresh } from "./refreshing.js";
import { call } from "./session.js";

const search = byId("entry-search");
let browsing = null;

function browse(id, kind, q = "") {
  const path = `corpora/${id}/${kind === "leftOut" ? "left-out" : "entries"}`;
  browsing = { id, kind, q, pages: new Pages(path, "inOrder") };
}

onSubmit(search, (fields) => browse(browsing.id, browsing.kind, fields.get("q")?.trim()));
search.addEventListener("input", ({ target }) => {
  if (target.value || !browsing.q) return;
  browse(browsing.id, browsing.kind);
  refresh();
});

window.addEventListener("hashchange", () => {
  browsing = null;
  search.reset();
});

export async function drawEntries(corpus) {
  if (browsing?.id !== corpus.id) browse(corpus.id, corpus.pairs ? "pair" : "correct");
  const { kind, q, pages } = browsing;
  const isLeftOut = kind === "leftOut";
  const loaded = await pages.load(isLeftOut ? {} : { kind, ...(q && { q }) });
  // An earlier release kept only the places of the first bad rows.
  const items = isLeftOut && !loaded.length ? corpus.statistics.bad_rows : loaded;
  const isSearched = q && !isLeftOut;
  const none = isLeftOut && leftOutCount(corpus.statistics) ? t.entries.notKept : t.entries.none;
  search.hidden = isLeftOut;
  patch(byId("entry-kinds"), kindsOf(corpus, kind, q));
  patch(byId("entries-found"), isSearched && pages.total > 0 && t.entries.found(pages.total));
  patch(
    byId("entry-list"),
    isLeftOut && reasonsOf(corpus.statistics),
    rows(
      items,
      (item) => (isLeftOut ? h("li", null, leftOutOf(item)) : entryRow(corpus, item)),
      isSearched ? t.entries.notFound : none,
    ),
    pages.pager(),
  );
  patch(
    byId("entry-help"),
    corpus.format === "feedback" ? t.entries.ofFeedback : t.entries.misread,
  );
}

const reasonsOf = ({ dropped }) =>
  h(
    "ul.fine.reasons",
    null,
    Object.entries(dropped).map(([reason, total]) =>
      h("li", null, t.entries.byReason(total, wordFor(t.leftOut, reason) ?? reason)),
    ),
  );

function kindsOf({ id, pairs, correct_sentences: correct, statistics }, shown, q) {
  return Object.entries({ pair: pairs, correct, leftOut: leftOutCount(statistics) }).map(
    ([kind, total]) => {
      const onclick = () => {
        browse(id, kind, q);
        refresh();
      };
      const attributes = { type: "button", "aria-pressed": String(kind === shown), onclick };
      return h("button", attributes, `${t.entries.kinds[kind]} ${count(total)}`);
    },
  );
}

function entryRow(corpus, entry) {
  const { id, source, target } = entry;
  const remove = async () => {
    await call("DELETE", `corpora/${corpus.id}/entries/${id}`);
    toast(corpus.models.length ? t.entries.removedButLearnt : t.entries.removed);
  };
  const ask = t.entries.askRemove(target ? `${source}\n→ ${target}` : source);
  return h(
    "li",
    { "data-key": id },
    target ? pairOf(entry) : correctOf(source),
    corpus.format !== "feedback" && action(t.entries.remove, remove, { ask, about: source }),
  );
}
