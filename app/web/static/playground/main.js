import { byId, patch } from "../shared/dom.js";
import { actionsOf } from "./actions.js";
import { Checker } from "./checker.js";
import { createEditor, reveal } from "./editor.js";
import { offerExamples } from "./examples.js";
import { drawSent } from "./feedback-view.js";
import { askForKey, drawKeyForm, listenForKey } from "./key-form.js";
import { listenToKeys } from "./keyboard.js";
import { chooseLocale, translatePage, words } from "./locale.js";
import { Margin, idOf } from "./margin.js";
import { drawMarks } from "./marks.js";
import { Draft } from "./model/draft.js";
import { isStep } from "./model/sheet.js";
import { loadPoints } from "./points.js";
import { watchReceipts } from "./receipts.js";
import { erase, followOtherTabs, load, save } from "./saving.js";
import { coveredEdges, followTheKeyboard } from "./screen.js";
import { Sending } from "./sending.js";
import { clientKey, health } from "./service.js";
import { listFirstLanguages, options } from "./settings.js";
import { forgetPress, watchPointer } from "./steady.js";
import { drawPaper, drawSummary } from "./summary.js";
import { listenToThePaper } from "./tapping.js";
import { listenToTools, tell } from "./tools.js";

let server = { l1: [], key_required: false };
let isFromOtherTab = false;

const { view, open } = createEditor({ onUpdate, coveredEdges });
const draft = new Draft(view, options);
const sending = new Sending(draft, { onChange: draw, onProblem: showFeedbackProblem });
const page = { view, draft, sending, draw };
const actions = actionsOf(page);
const margin = (page.margin = new Margin(draft, sending, actions));

const checker = new Checker({
  question: () => (view.composing && view.hasFocus ? null : { text: draft.text, ...options() }),
  onAnswer(answer) {
    draft.mark(answer);
    if (answer.model) patch(byId("model"), answer.model);
    if (draft.notes.some(({ finding }) => finding.point)) loadPoints().then(draw);
  },
  onChange() {
    if (checker.problem?.status === 401) askForKey(checker.problem);
    drawSummary(draft, checker);
  },
});

function draw() {
  drawPaper(draft);
  margin.draw();
  drawMarks(view, draft, margin);
  drawSummary(draft, checker);
  drawSent(sending.sent, actions);
}

function onUpdate(update) {
  const isChanged = update.transactions.some(isStep);
  if (isChanged) {
    // Answers are not saved: a slow one could overwrite what another tab has typed since.
    if (!isFromOtherTab) save(draft);
    if (update.docChanged && view.hasFocus) margin.docked = null;
    forgetPress();
    tell();
    checker.soon();
  }
  if (update.transactions.length) draw();
  else drawMarks(view, draft, margin);
}

function showFeedbackProblem(problem, key) {
  if (problem.status === 401) askForKey(problem);
  draw();
  const place = document.querySelector(`li[data-key="${CSS.escape(key)}"] .outcome`);
  place?.scrollIntoView({ block: "nearest" });
}

function startWith(saved) {
  open(saved);
  margin.docked = null;
  checker.now();
  draw();
}

function translate() {
  translatePage();
  listFirstLanguages(server.l1);
  drawKeyForm();
  tell();
}

function checkAgain() {
  checker.now();
  draw();
}

const EMPTY = { text: "", notes: [] };

followOtherTabs({
  onChange({ text, notes }) {
    isFromOtherTab = true;
    draft.replace(text, notes);
    isFromOtherTab = false;
    tell(words().fromOtherTab);
  },
  onErase: () => startWith(EMPTY),
});
listenToTools(page, () => {
  erase();
  startWith(EMPTY);
  tell(words().erased);
});
listenToKeys({ view, draft, checker, actions });
listenToThePaper({ isShown: (id) => id === margin.selected, onMark: actions.showNote });
listenForKey(() => {
  view.focus();
  checkAgain();
});
offerExamples(draft, () => {
  checker.now();
  reveal(view, draft.text.length);
});
watchPointer(draw);
watchReceipts(draw);
followTheKeyboard();

addEventListener("online", () => checker.problem && checker.now());
addEventListener("resize", draw);
byId("text-label").onclick = () => view.focus();
byId("notes").onclick = ({ target }) => target.isConnected && actions.select(idOf(target));
byId("accept-all").onclick = actions.acceptAll;
byId("retry").onclick = byId("l1").onchange = byId("register").onchange = checkAgain;
byId("locale").onchange = ({ target }) => {
  chooseLocale(target.value);
  translate();
  checkAgain();
};

translate();
startWith(load());

// Should this fail, the first check will say what is wrong.
server = await health().catch(() => server);
if (!byId("model").hasChildNodes()) patch(byId("model"), server.model);
if (server.key_required && !clientKey.get() && byId("key-form").hidden) askForKey();
const before = options().l1;
listFirstLanguages(server.l1);
if (options().l1 !== before) checkAgain();
