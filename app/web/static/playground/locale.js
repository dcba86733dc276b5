import { UNREACHABLE } from "../shared/http.js";
import { localised } from "../shared/locale.js";
import { TIMED_OUT } from "./service.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import vi from "./words/vi.js";
import zh from "./words/zh.js";

const languages = { en, ja, zh, ko, vi };

export const { locale, words, chooseLocale, languageName, translatePage } = localised(languages);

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
