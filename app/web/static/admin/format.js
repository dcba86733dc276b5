const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export const count = (number) => number.toLocaleString("en");
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
export const language = (code) => code && LANGUAGES.of(code);
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const moment = (iso) =>
  new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spoken = (identifier) => capitalised(identifier.replaceAll("_", " "));
