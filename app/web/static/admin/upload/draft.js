/** The file that is about to be added: how to read it, and what the service makes of it. */

import { UNREACHABLE } from "../../shared/http.js";
import { t, wordFor } from "../locale.js";
import { Fault, faultOf } from "../problems.js";
import { call, keptInTab } from "../session.js";
import { forgetFiles, keepFiles, keptFiles } from "./files.js";

// The other settings change what is read.
const LABELS = ["name", "l1", "replaces"];
// Only the service's own sentence says what exactly is wrong with these.
const VAGUE_REFUSALS = ["unsupported", "damaged", "too_large", "empty", "not_aligned"];

const stampOf = ({ name, size, lastModified }) => ({ name, size, lastModified });
const alike = (first, second) => JSON.stringify(first) === JSON.stringify(second);

export class Draft {
  /** By field. A reload loses the files that were too big to keep, but not their stamps. */
  files = {};
  stamps = {};
  settings = {};
  preview = null;
  fault = null;
  isReading = false;
  #previewed = null;
  #reading = null;
  #pending = null;
  #kept = keptInTab("upload");
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  restore() {
    const { previewed, ...state } = this.#kept.get() ?? {};
    if (!state.stamps?.file) return;
    Object.assign(this, state, { files: keptFiles() });
    this.#previewed = previewed;
    if (!this.lost) this.read();
  }

  /** The field of a file that has to be chosen again. */
  get lost() {
    return Object.keys(this.stamps).find((field) => !this.files[field]);
  }

  /** Whether the preview shows the file as these settings read it. */
  get isCurrent() {
    return Boolean(this.preview) && alike(this.#previewed, this.#howToRead());
  }

  get canBeAdded() {
    return this.isCurrent && !this.lost && !this.preview.refusal;
  }

  /** Another first file starts afresh. With no `file`, the second one is taken away. */
  choose(field, file) {
    const isLostOne = !this.files[field] && file && alike(this.stamps[field], stampOf(file));
    if (field === "file" && !isLostOne) this.#empty();
    delete this.files[field];
    delete this.stamps[field];
    if (file) [this.files[field], this.stamps[field]] = [file, stampOf(file)];
    if (field !== "file" && !isLostOne) this.settings = { ...this.settings, swap: "", format: "" };
    keepFiles(this.files);
    this.read();
  }

  change(settings) {
    this.settings = { ...this.settings, ...settings };
    this.read();
  }

  clear() {
    this.#empty();
    this.#changed();
  }

  read() {
    this.#reading?.abort();
    this.fault = this.#ownFault();
    this.isReading = !this.fault;
    if (this.isReading) this.#pending = this.#ask((this.#reading = new AbortController()));
    this.#changed();
  }

  /** Resolves to the job, or to null if a preview that was still on its way has news. */
  async add(replaces) {
    const decision = () => [this.#howToRead(), this.preview?.replaces, this.preview?.namesakes];
    const seen = decision();
    await this.#pending;
    if (this.fault?.field || !this.canBeAdded || !alike(seen, decision())) return null;
    this.fault = null;
    try {
      const body = this.#body({ ...this.settings, ...(replaces && { replaces }) });
      return await call("POST", "corpora", { body });
    } catch (problem) {
      this.fault = await this.#faultOf(problem);
      return null;
    } finally {
      this.#changed();
    }
  }

  #ownFault() {
    const {
      source_column: source,
      correction_column: correction,
      hasChosenColumns,
    } = this.settings;
    if (this.lost) return new Fault("lostFile", this.lost);
    if (hasChosenColumns && !(source && correction))
      return new Fault("bothColumns", "source_column");
    return /^\d{0,6}$/.test(this.settings.max_distance ?? "")
      ? null
      : new Fault("distance", "max_distance");
  }

  async #ask({ signal }) {
    let [preview, fault] = [null, null];
    try {
      preview = await call("POST", "corpora/preview", { body: this.#body(this.settings), signal });
      fault = preview.refusal && refusalFault(preview.refusal);
    } catch (problem) {
      fault = await this.#faultOf(problem);
    }
    if (signal.aborted) return;
    if (preview) [this.preview, this.#previewed] = [preview, this.#howToRead()];
    [this.fault, this.isReading] = [fault, false];
    this.#changed();
  }

  /** A browser will not send a file that was saved again since it was chosen. */
  async #faultOf(problem) {
    if (problem.status === 413) return new Fault("too_large", "file");
    if (problem.status !== UNREACHABLE) return faultOf(problem);
    for (const [field, file] of Object.entries(this.files)) {
      const start = await file
        .slice(0, 1)
        .text()
        .catch(() => null);
      if (start === null) return new Fault("changedFile", field);
    }
    return faultOf(problem);
  }

  #body({ hasChosenColumns, ...settings }) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ ...settings, ...this.files }))
      if (value !== "") body.append(name, value);
    return body;
  }

  #howToRead() {
    const given = Object.entries(this.settings).filter(([, value]) => value !== "");
    return [
      this.stamps.corrected_file ?? null,
      given.filter(([name]) => !LABELS.includes(name)).sort(),
    ];
  }

  #empty() {
    this.#reading?.abort();
    Object.assign(this, { files: {}, stamps: {}, settings: {}, preview: null, fault: null });
    this.isReading = false;
    forgetFiles();
  }

  #changed() {
    const { stamps, settings, preview, fault } = this;
    this.#kept.set({
      stamps,
      settings,
      preview,
      fault: fault?.field ? fault : null,
      previewed: this.#previewed,
    });
    this.#onChange();
  }
}

function refusalFault({ code, field, detail }) {
  const isEnough = wordFor(t.faults, code) && !VAGUE_REFUSALS.includes(code);
  return new Fault(code, field, isEnough ? null : detail);
}
