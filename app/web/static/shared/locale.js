/** A page's language: the one chosen on either page, or else the browser's. */

import { byId } from "./dom.js";
import { remembered } from "./remembered.js";

// What `data-text="keys.title"` and its like put that word into.
const TRANSLATED = {
  text: ["textContent"],
  label: ["title", "ariaLabel"],
  region: ["ariaLabel"],
  placeholder: ["placeholder"],
};

const chosen = remembered("localStorage", "locale");

/** The word at a path such as `keys.title`. */
const at = (words, path) => path.split(".").reduce((part, key) => part[key], words);

/** `languages` has the page's words by language code. */
export function localised(languages) {
  const preferred = () =>
    [chosen.get(), ...navigator.languages]
      .map((tag) => tag.split("-")[0])
      .find((code) => Object.hasOwn(languages, code)) ?? "en";
  let current = preferred();
  const words = () => languages[current];

  function chooseLocale(code) {
    chosen.set(code);
    current = preferred();
  }

  function languageName(code) {
    try {
      return new Intl.DisplayNames(current, { type: "language" }).of(code);
    } catch {
      // The service takes names for a language that are no tags.
      return code;
    }
  }

  function translatePage() {
    document.documentElement.lang = byId("locale").value = current;
    document.title = `Tensaku · ${words().tagline}`;
    for (const [mark, properties] of Object.entries(TRANSLATED)) {
      for (const element of document.querySelectorAll(`[data-${mark}]`)) {
        for (const property of properties) element[property] = at(words(), element.dataset[mark]);
      }
    }
  }

  return { locale: () => current, words, chooseLocale, languageName, translatePage };
}

/** The first languages that the pages offer. */
export const COMMON_LANGUAGES =
  "ar bn de en es fil fr hi id it ko mn ms my ne pl pt ru si th tr uk vi zh".split(" ");
