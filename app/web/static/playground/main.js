import { copyText } from "../shared/clipboard.js";
import { byId, h, patch } from "../shared/dom.js";
import { Checker } from "./checker.js";
import { Draft } from "./draft.js";
import { EXAMPLES } from "./examples.js";
import { firstLanguage, listFirstLanguages } from "./first-language.js";
import { focusNote, listenToKeys } from "./keyboard.js";
import { chooseLocale, locale, translatePage, words } from "./locale.js";
import { drawMarks } from "./marks.js";
import { drawNotes, elementOf } from "./notes.js";
import { clientKey, health, sendFeedback } from "./service.js";
import { drawSummary } from "./summary.js";

const field = byId("text");
const draft = new Draft();
let selected = null;
let composing = false;
let holdsOwnWords = false;
let server = { l1: [], key_required: false };

const checker = new Checker({
  question: () => (composing ? null : { text: draft.text, l1: firstLanguage(), locale: locale() }),
  onAnswer(answer) {
    draft.mark(answer);
    drawNotes(draft, selected, actions);
    if (answer.model) patch(byId("model"), answer.model);
  },
  onChange: drawSheet,
});

const actions = {
  accept: (note, replacement) => decide(note, () => draft.accept(note, replacement)),
  dismiss: (note) => decide(note, () => draft.dismiss(note)),
  reopen(note) {
    decide(note, () => draft.reopen(note));
    // The words around it, or the page's language, may have changed since.
    checker.soon();
  },
  select(note) {
    if (selected === note?.id) return;
    selected = note?.id;
    draw();
  },
  async sendFeedback(note) {
    if (note.feedback === "sending") return;
    note.feedback = "sending";
    draw();
    const outcome = await sendFeedback(note, firstLanguage()).then(
      () => "sent",
      (problem) => problem,
    );
    // Unless the decision was undone meanwhile.
    if (note.feedback === "sending") note.feedback = outcome;
    draw();
  },
};

function draw() {
  drawNotes(draft, selected, actions);
  drawSheet();
}

/** Everything but the notes, which are too many to rebuild at every keystroke. */
function drawSheet() {
  drawMarks(draft, selected, (note) => {
    actions.select(note);
    focusNote(note);
  });
  drawSummary(draft, checker);
  const lacksKey = server.key_required && !clientKey.get();
  byId("key-form").hidden = !lacksKey && checker.problem?.status !== 401;
}

function decide(note, change) {
  const byKeyboard = document.activeElement.matches("button:focus-visible");
  change();
  field.value = draft.text;
  patch(byId("copied"));
  if (checker.busy) checker.soon();
  const next = draft.open.find(({ start }) => start >= note.start) ?? draft.open[0];
  selected = next?.id;
  draw();
  if (byKeyboard) next ? focusNote(next) : byId("copy").focus();
}

function textChanged() {
  draft.rewrite(field.value, field.selectionEnd);
  if (byId("notes").childElementCount !== draft.notes.length) drawNotes(draft, selected, actions);
  patch(byId("copied"));
  checker.soon();
}

/** An example takes the place of another example, but never of the learner's own words. */
function showExample(example) {
  field.value = holdsOwnWords ? `${draft.text.trimEnd()}\n${example}` : example;
  if (!holdsOwnWords) draft.rewrite("");
  textChanged();
  checker.now();
  field.scrollIntoView({ block: "nearest" });
}

function translate() {
  translatePage();
  listFirstLanguages(server.l1);
  draw();
}

field.addEventListener("input", () => {
  holdsOwnWords = field.value.trim() !== "";
  textChanged();
});
for (const type of ["compositionstart", "compositionend"]) {
  field.addEventListener(type, () => {
    composing = type === "compositionstart";
    textChanged();
  });
}
field.addEventListener("click", () => {
  const caret = field.selectionStart;
  const note = draft.open.find(({ start, end }) => start <= caret && caret <= end);
  actions.select(note);
  // Only a margin that scrolls by itself; on a phone the page would leave the caret behind.
  if (note) byId("notes").scrollTo({ top: elementOf(note).offsetTop, behavior: "smooth" });
});
listenToKeys({ draft, checker, actions });

byId("accept-all").onclick = () =>
  decide(draft.open[0], () => draft.open.forEach((note) => draft.accept(note)));
byId("retry").onclick = byId("l1").onchange = () => checker.now();
byId("copy").onclick = async () => {
  const copied = await copyText(draft.text);
  patch(byId("copied"), copied ? words().copied(draft.open.length) : words().copyFailed);
};
byId("clear").onclick = () => {
  field.focus();
  field.select();
  // Unlike setting the value, this can be undone.
  document.execCommand("delete");
};
byId("key-form").onsubmit = (event) => {
  event.preventDefault();
  clientKey.set(byId("key").value.trim());
  event.target.reset();
  field.focus();
  checker.now();
};
for (const button of byId("locales").children) {
  button.onclick = () => {
    chooseLocale(button.value);
    translate();
    checker.now();
  };
}
patch(
  byId("examples"),
  EXAMPLES.map((text) => h("button", { onclick: () => showExample(text) }, text)),
);

translate();
// Something may have been typed before this module arrived.
field.dispatchEvent(new Event("input"));
new ResizeObserver(() => requestAnimationFrame(drawSheet)).observe(byId("mirror"));

// Should this fail, the first check will say what is wrong.
server = await health().catch(() => server);
patch(byId("model"), server.model);
listFirstLanguages(server.l1);
draw();
