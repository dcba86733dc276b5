/** The form that adds a corpus. A file is previewed as soon as it is chosen. */

import { byId } from "../../shared/dom.js";
import { drawChooser, offer } from "../choosers.js";
import { clearFault, markControl, revealFault, showFault } from "../faults.js";
import { isUnderWay } from "../jobs.js";
import { t } from "../locale.js";
import { corpora, corpusName, corpusWith } from "../names.js";
import { NO_COLUMNS, drawColumns, settingsAfter } from "./columns.js";
import { drawDecision } from "./decision.js";
import { Draft } from "./draft.js";
import { dismissIngestion, follow, isFollowing, isOwn } from "./ingestion.js";
import { drawPreview } from "./preview.js";

const TYPED = ["name", "l1", "max_distance"];
// These make other columns of the file, or none.
const RESHAPING = ["sheet", "format"];

const form = byId("upload");
const draft = new Draft(draw);
let [isSending, hasEnded, shownFault, knownCorpora] = [false, false, null, null];

const isAdding = () => isSending || (isFollowing() && !hasEnded);

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  const { name, files, dataset } = target;
  if (files) chooseFile(target);
  else if (dataset.letter) draft.change(settingsAfter(target, draft));
  else draft.change({ ...(RESHAPING.includes(name) && NO_COLUMNS), [name]: tidied(target) });
});
byId("guess-columns").onclick = () => draft.change(NO_COLUMNS);
byId("drop-second").onclick = () => draft.choose("corrected_file", null);
byId("take-as-correct").onclick = () => draft.change({ ...NO_COLUMNS, format: "text" });

/** With the IME on, digits come full-width. A sheet's name may end in a space. */
function tidied({ name, value }) {
  if (name === "max_distance") return value.normalize("NFKC").trim();
  return TYPED.includes(name) ? value.trim() : value;
}

function chooseFile(input) {
  const [file] = input.files;
  // Otherwise choosing the same file again, after mending it, would go unnoticed.
  input.value = "";
  if (!file) return;
  dismissIngestion();
  follow(null);
  draft.choose(input.name, file);
  fillIn();
}

async function add(replaces) {
  dismissIngestion();
  follow(null);
  [isSending, hasEnded] = [true, false];
  draw();
  form.focus();
  follow(await draft.add(replaces));
  isSending = false;
  draw();
}

/** `job` is the latest ingestion. The draft stays until it succeeds, so that it can be mended. */
export function drawUpload(job) {
  if (!knownCorpora) {
    draft.restore();
    fillIn();
  }
  if (isOwn(job)) hasEnded = !isUnderWay(job);
  if (isOwn(job) && job.status === "succeeded" && draft.stamps.file) draft.clear();
  followCorpora();
  draw();
}

/** The preview names corpora, which may have been renamed or deleted since. */
function followCorpora() {
  const known = JSON.stringify(
    corpora.map(({ id, name, pairs, correct_sentences }) => [id, name, pairs, correct_sentences]),
  );
  const hasChanged = knownCorpora && known !== knownCorpora;
  knownCorpora = known;
  if (!hasChanged || !draft.stamps.file || isAdding() || draft.lost) return;
  draft.change(corpusWith(draft.settings.replaces) ? {} : { replaces: "" });
}

function fillIn() {
  for (const name of TYPED) form.elements[name].value = draft.settings[name] ?? "";
}

function draw() {
  const { stamps, lost } = draft;
  const fault = isAdding() ? null : draft.fault;
  const { file, corrected_file: second } = form.elements;
  drawChooser(file, stamps.file?.name);
  drawChooser(second, stamps.corrected_file?.name);
  byId("drop-second").hidden = !stamps.corrected_file;
  byId("lost-file").hidden = !lost || fault?.code === "lostFile";
  byId("take-as-correct").hidden = fault?.code !== "faulty_text";
  byId("upload-settings").hidden = byId("preview").hidden = !stamps.file || isAdding();
  byId("sending").hidden = !isSending;
  file.disabled = isAdding();
  drawMenus();
  drawPreview(draft);
  drawColumns(draft);
  drawDecision(draft, add);
  markControl(form);
  if (fault === shownFault) return;
  shownFault = fault;
  clearFault(form);
  if (!fault) return;
  showFault(form, placed(fault));
  // It comes some time after the change, when the teacher may be typing in the next field.
  const { name } = document.activeElement;
  if (!TYPED.includes(name) || name === fault.field) revealFault(form);
}

/** Where a file has no columns to choose from, only another format can mend it. */
function placed(fault) {
  if (fault.code === "faulty_text") return { ...fault, field: "text" };
  const hasNoPlace =
    fault.code === "columns" && draft.preview.tables.every(({ columns }) => columns.length < 2);
  return hasNoPlace ? { code: "noColumns", field: "format" } : fault;
}

function drawMenus() {
  const menu = (name, usual, options) =>
    offer(form.elements[name], [["", usual], ...options], draft.settings[name] ?? "");
  const { feedback, ...formats } = t.formats;
  const replaceable = corpora.filter(({ format }) => format !== "feedback");
  menu("format", t.upload.automatic, Object.entries(formats));
  menu("encoding", t.upload.automatic, Object.entries(t.encodings));
  menu(
    "replaces",
    t.upload.replacesUsual,
    replaceable.map((corpus) => [corpus.id, corpusName(corpus)]),
  );
}
