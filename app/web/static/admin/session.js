/** The admin's key, and calls made with it. */

import { h } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { parsed, remembered, stored } from "../shared/remembered.js";

const DOWNLOAD_START_MILLISECONDS = 60_000;

export const adminKey = remembered("sessionStorage", "adminKey");

const kept = [];

/** A value that outlasts a reload, but neither the tab nor signing out. */
export function keptInTab(name) {
  const { read, write } = stored("sessionStorage", `admin.${name}`);
  kept.push(write);
  return {
    get: () => parsed(read()),
    set(value) {
      // What does not fit must not leave an older value in its place.
      if (!adminKey.get() || !write(JSON.stringify(value))) write("null");
    },
  };
}

/** Reloading drops everything that the key has shown. */
export function signOut() {
  adminKey.set("");
  for (const write of kept) write("null");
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
