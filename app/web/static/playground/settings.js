/** What the learner chooses for a check: a first language and a register. */

import { byId, h } from "../shared/dom.js";
import { COMMON_LANGUAGES } from "../shared/locale.js";
import { remembered } from "../shared/remembered.js";
import { languageName, locale, words } from "./locale.js";

const l1 = choice("l1");
const register = choice("register");
register.restore();

export const firstLanguage = () => l1.select.value || undefined;

export const options = () => ({
  l1: firstLanguage(),
  locale: locale(),
  register: register.select.value || undefined,
});

/** `modelled` are the languages that have a model of their own. */
export function listFirstLanguages(modelled) {
  const group = (label, codes) => {
    const entries = codes.map((code) => new Option(languageName(code), code));
    entries.sort((a, b) => a.text.localeCompare(b.text, locale()));
    return entries.length ? [h("optgroup", { label }, entries)] : [];
  };
  l1.select.replaceChildren(
    new Option(words().anyLanguage, ""),
    ...group(words().ownModel, modelled),
    ...group(
      words().generalModel,
      COMMON_LANGUAGES.filter((code) => !modelled.includes(code)),
    ),
  );
  l1.restore();
}

function choice(name) {
  const chosen = remembered("localStorage", name);
  const select = byId(name);
  select.addEventListener("change", () => chosen.set(select.value));
  const restore = () => {
    const index = [...select.options].findIndex(({ value }) => value === chosen.get());
    select.selectedIndex = Math.max(index, 0);
  };
  return { select, restore };
}
