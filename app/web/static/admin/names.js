/** The stored models and corpora, and what the page calls them. */

import { moment } from "./format.js";
import { loadAll } from "./listing.js";
import { t } from "./locale.js";

const FEEDBACK_NAME = "Approved feedback";
const LESSON_NAME = /^(.*) \((?:with (.+)|everywhere)\)$/s;

/** Both are newest first, and are loaded before any view is drawn. */
export let models = [];
export let corpora = [];

export async function loadStock() {
  [models, corpora] = await Promise.all([loadAll("models"), loadAll("corpora")]);
}

export const modelWith = (id) => models.find((model) => model.id === id);
export const corpusWith = (id) => corpora.find((corpus) => corpus.id === id);

function usualName({ id, name, origin, created_at }) {
  if (name) return name;
  return origin === "starter" ? t.models.builtIn(id) : t.models.unnamed(moment(created_at));
}

/** Namesakes are numbered from the oldest. */
export function nameOf(id) {
  const model = modelWith(id);
  if (!model) return t.models.deleted;
  const name = usualName(model);
  const place = models
    .filter((other) => usualName(other) === name)
    .reverse()
    .indexOf(model);
  return place ? `${name} (${place + 1})` : name;
}

export const namesOf = (ids) => t.list(ids.map(nameOf));

export const corpusName = ({ name, format }) =>
  format === "feedback" && name === FEEDBACK_NAME ? t.corpora.ofFeedback : name;

/** The service ends a lesson's name with where it applies. */
export function lessonName(name) {
  const [, wording, cue] = name.match(LESSON_NAME) ?? [];
  if (!wording) return name;
  return cue ? t.lessons.near(wording, cue) : t.lessons.everywhere(wording);
}
