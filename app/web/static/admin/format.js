import { languageName, locale } from "./locale.js";

// The browser's own region says how a date is written, if it speaks the page's language.
const region = () => navigator.languages.find((tag) => tag.startsWith(locale())) ?? locale();

export const count = (number) => number.toLocaleString(locale());
export const language = (code) => code && languageName(code);
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const moment = (iso) =>
  new Date(iso).toLocaleString(region(), { dateStyle: "medium", timeStyle: "short" });
