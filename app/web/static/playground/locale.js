import { byId } from "../shared/dom.js";
import { UNREACHABLE } from "../shared/http.js";
import { remembered } from "../shared/remembered.js";
import { TIMED_OUT } from "./service.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import vi from "./words/vi.js";
import zh from "./words/zh.js";

const WORDS = { en, ja, zh, ko, vi };
const chosen = remembered("localStorage", "locale");
let current = preferred();

function preferred() {
  const codes = [chosen.get(), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return codes.find((code) => Object.hasOwn(WORDS, code)) ?? "en";
}

export function chooseLocale(code) {
  chosen.set(code);
  current = preferred();
}

export const locale = () => current;

export const words = () => WORDS[current];

export function languageName(code) {
  try {
    return new Intl.DisplayNames(current, { type: "language" }).of(code);
  } catch {
    // The service takes names for a language that are no tags.
    return code;
  }
}

export function translatePage() {
  document.documentElement.lang = byId("locale").value = current;
  document.title = `Tensaku · ${words().tagline}`;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words()[element.dataset.text];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.title = element.ariaLabel = words()[element.dataset.label];
  }
}

export function describe({ status, retryAfter, message }) {
  const { problems } = words();
  if ([TIMED_OUT, 504].includes(status)) return problems.timedOut;
  if ([UNREACHABLE, 502].includes(status)) return problems.unreachable;
  if (status === 401) return problems.key;
  if (status === 413) return problems.tooLong;
  if (status === 429) return problems.tooOften(retryAfter ?? 60);
  if (status === 503) return problems.busy;
  return problems.other(message);
}
