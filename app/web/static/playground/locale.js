import { UNREACHABLE } from "../shared/http.js";
import { remembered } from "../shared/remembered.js";
import en from "./words/en.js";
import ja from "./words/ja.js";

const WORDS = { en, ja };
const chosen = remembered("localStorage", "locale");

export const chooseLocale = chosen.set;

export function locale() {
  const preferred = [chosen.get(), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return preferred.find((code) => code in WORDS) ?? "en";
}

export const words = () => WORDS[locale()];

export function translatePage() {
  document.documentElement.lang = locale();
  document.title = `Tensaku · ${words().tagline}`;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words()[element.dataset.text];
  }
  document.querySelector("textarea").placeholder = words().placeholder;
  for (const button of document.querySelectorAll("#locales button")) {
    button.setAttribute("aria-pressed", button.value === locale());
  }
}

export function describe({ status, retryAfter, message }) {
  const { problems } = words();
  if ([UNREACHABLE, 502, 504].includes(status)) return problems.unreachable;
  if (status === 401) return problems.key;
  if (status === 413) return problems.tooLong;
  if (status === 429) return problems.tooOften(retryAfter ?? 60);
  if (status === 503) return problems.busy;
  return problems.other(message);
}
