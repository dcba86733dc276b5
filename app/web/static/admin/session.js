/** The admin's key, and calls made with it. */

import { h } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { remembered } from "../shared/remembered.js";

const DOWNLOAD_START_MILLISECONDS = 60_000;

export const adminKey = remembered("sessionStorage", "adminKey");

/** Reloading drops everything that the key has shown. */
export function signOut() {
  adminKey.set("");
  location.reload();
}

export async function call(method, path, options) {
  try {
    return await request(method, path, { key: adminKey.get(), ...options });
  } catch (problem) {
    if (problem.status === 401) signOut();
    throw problem;
  }
}

/** Resolves to null if it has been deleted. */
export async function find(path) {
  try {
    return await call("GET", path);
  } catch (problem) {
    if (problem.status === 404) return null;
    throw problem;
  }
}

/** A plain link could not send the key. */
export async function download(path, fileName) {
  const href = URL.createObjectURL(await call("GET", path, { as: "blob" }));
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MILLISECONDS);
}
