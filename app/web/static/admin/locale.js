import { localised } from "../shared/locale.js";
import en from "./words/en.js";
import ja from "./words/ja.js";

const page = localised({ en, ja });

export const { locale, languageName, translatePage } = page;

/** The page's words. Read it when drawing, as it changes with the language. */
export let t = page.words();

export function chooseLocale(code) {
  page.chooseLocale(code);
  t = page.words();
}

/** The word for one of the service's codes, if this page knows it. */
export const wordFor = (words, code) => (Object.hasOwn(words, code) ? words[code] : null);
