/** A model's lessons: finding one, switching it off, and wording its explanation. */

import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { onSubmit } from "./forms.js";
import { marked, mixed } from "./japanese.js";
import { Pages, badge, loadAll, row, rows } from "./listing.js";
import { t } from "./locale.js";
import { lessonName } from "./names.js";
import { refresh } from "./refreshing.js";
import { call } from "./session.js";
import { forgetAnswer } from "./trial.js";

const MAX_EXPLANATION_CHARACTERS = 1000;

const list = byId("lesson-list");
const search = byId("lesson-search");
// Explanations that are being written, by their lesson. They outlast a turn of the page.
const drafts = new Map();
let path = null;
let pages = null;
// The service cannot search, and thousands of lessons are too many to fetch at every refresh.
let found = null;

list.addEventListener("input", ({ target }) => drafts.set(target.dataset.lesson, target.value));

onSubmit(search, async (fields) => {
  const [asked, word] = [path, fields.get("word")?.trim()];
  const all = word && (await loadAll(asked));
  if (asked !== path) return;
  found = all?.filter(({ name, explanation }) => `${name}\n${explanation}`.includes(word));
  pages.rewind();
});

// What was found may quote a corpus that gets deleted in another section.
window.addEventListener("hashchange", () => {
  if (found) pages.rewind();
  found = null;
  search.reset();
});

export async function drawLessons(modelId) {
  if (path !== `models/${modelId}/lessons`) {
    path = `models/${modelId}/lessons`;
    pages = new Pages(path, "inOrder");
    patch(list);
  }
  const lessons = found ? pages.cut(found) : await pages.load();
  search.hidden = !found && !lessons.length;
  patch(list, rows(lessons, lessonRow, found ? t.lessons.notFound : t.lessons.none), pages.pager());
}

async function change({ id }, body) {
  const changed = await call("PATCH", `${path}/${id}`, { body });
  forgetAnswer();
  found = found?.map((lesson) => (lesson.id === id ? changed : lesson));
}

function lessonRow(lesson) {
  const { id, name, enabled, examples } = lesson;
  return row({
    id,
    title: [
      lessonName(name),
      lesson.is_spelling && badge(t.lessons.spelling),
      !enabled && badge(t.lessons.off, "bad"),
    ],
    facts: [t.lessons.taughtBy(lesson.pairs)],
    body: [
      h("div.explanation", null, drafts.has(id) ? editor(lesson) : shownExplanation(lesson)),
      examples.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t.lessons.examples),
          h(
            "ul.examples",
            null,
            examples.map((example) => exampleItem(lesson, example)),
          ),
        ),
    ],
    actions: action(
      enabled ? t.lessons.switchOff : t.lessons.switchOn,
      () => change(lesson, { enabled: !enabled }),
      { kind: "outlined", key: "switch", about: name },
    ),
  });
}

function shownExplanation(lesson) {
  const { explanation } = lesson;
  const remove = async () => {
    await change(lesson, { explanation: "" });
    await stopEditing(lesson);
  };
  return [
    explanation
      ? h("p", null, h("span.fine", null, t.lessons.learnersSee), mixed(explanation))
      : h("p.fine", null, t.lessons.builtIn),
    h(
      "div.actions",
      null,
      action(explanation ? t.lessons.edit : t.lessons.write, () => edit(lesson, explanation)),
      explanation && action(t.lessons.remove, remove, { ask: t.lessons.askRemove }),
    ),
  ];
}

function editor(lesson) {
  const { id } = lesson;
  const save = async () => {
    await change(lesson, { explanation: drafts.get(id) });
    await stopEditing(lesson);
  };
  const field = { "data-lesson": id, rows: 3, maxlength: MAX_EXPLANATION_CHARACTERS };
  return [
    h("label", null, t.lessons.explanation, h("textarea", field, drafts.get(id))),
    h(
      "div.actions",
      null,
      action(t.save, save, { kind: "outlined" }),
      action(t.cancel, () => stopEditing(lesson)),
    ),
  ];
}

/** A comment may name a pupil, so it goes to the editor and not straight to learners. */
const exampleItem = (lesson, { source, changes, comment }) =>
  h(
    "li",
    null,
    marked(source, changes),
    comment && h("blockquote", null, mixed(comment)),
    comment &&
      comment !== lesson.explanation &&
      action(t.lessons.useComment, () => edit(lesson, comment)),
  );

const within = ({ id }, selector) => list.querySelector(`[data-key="${id}"] ${selector}`);

async function edit(lesson, text) {
  drafts.set(lesson.id, text);
  await refresh();
  const field = within(lesson, "textarea");
  if (!field) return;
  // If it was open and typed in, redrawing has left its text alone.
  field.value = drafts.get(lesson.id);
  field.focus();
}

async function stopEditing(lesson) {
  drafts.delete(lesson.id);
  await refresh();
  within(lesson, ".explanation button")?.focus();
}
