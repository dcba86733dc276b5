/** A model's lessons: finding one, switching it off, and wording its explanation. */

import { byId, h, patch } from "../shared/dom.js";
import { action, onSubmit } from "./actions.js";
import { counted } from "./format.js";
import { marked, mixed } from "./japanese.js";
import { Pages, badge, loadAll, row, rows } from "./listing.js";
import { refresh } from "./refreshing.js";
import { call } from "./session.js";

const MAX_EXPLANATION_CHARACTERS = 1000;
const NO_LESSONS = "This model has no lessons. A retrain learns them from your corrections.";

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
    pages = new Pages(path, ["Previous", "Next"]);
    patch(list);
  }
  const lessons = found ? pages.cut(found) : await pages.load();
  search.hidden = !found && !lessons.length;
  patch(
    list,
    rows(lessons, lessonRow, found ? "No lesson has that word." : NO_LESSONS),
    pages.pager(),
  );
}

async function change({ id }, body) {
  const changed = await call("PATCH", `${path}/${id}`, { body });
  found = found?.map((lesson) => (lesson.id === id ? changed : lesson));
}

function lessonRow(lesson) {
  const { id, name, enabled, examples } = lesson;
  return row({
    id,
    title: [name, lesson.is_spelling && badge("house spelling"), !enabled && badge("off", "bad")],
    facts: [`taught by ${counted(lesson.pairs, "pair")}`],
    body: [
      h("div.explanation", null, drafts.has(id) ? editor(lesson) : shownExplanation(lesson)),
      examples.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, "Examples and teachers’ comments"),
          h(
            "ul.examples",
            null,
            examples.map((example) => exampleItem(lesson, example)),
          ),
        ),
    ],
    actions: action(
      enabled ? "Switch off" : "Switch on",
      () => change(lesson, { enabled: !enabled }),
      { kind: "outlined", key: "switch" },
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
      ? h("p", null, h("span.fine", null, "Learners see: "), mixed(explanation))
      : h("p.fine", null, "Learners see the built-in explanation."),
    h(
      "div.actions",
      null,
      action(explanation ? "Edit the explanation" : "Write an explanation", () =>
        edit(lesson, explanation),
      ),
      explanation &&
        action("Remove the explanation", remove, {
          ask: "Remove this explanation? Learners will see the built-in one.",
        }),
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
    h("label", null, "Explanation that learners see", h("textarea", field, drafts.get(id))),
    h(
      "div.actions",
      null,
      action("Save", save, { kind: "outlined" }),
      action("Cancel", () => stopEditing(lesson)),
    ),
  ];
}

/** A comment may name a pupil, so it goes to the editor and not straight to learners. */
const exampleItem = (lesson, { source, target, comment }) =>
  h(
    "li",
    null,
    marked(source, target),
    comment && h("blockquote", null, mixed(comment)),
    comment &&
      comment !== lesson.explanation &&
      action("Use as the explanation", () => edit(lesson, comment)),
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
