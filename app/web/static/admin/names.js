/** Models go by the names that an admin gave them, or else by their ids. */

import { loadAll } from "./listing.js";

const MAYBE_AN_ID = /\w+(?:[-.]\w+)+/g;

let names = new Map();

/** A view that names any model calls this first. */
export async function loadModels() {
  const models = await loadAll("models");
  names = new Map(models.map(({ id, name }) => [id, name]));
  return models;
}

export const nameOf = (id) => names.get(id) ?? id;
export const namesOf = (ids) => ids.map(nameOf).join(", ");

/** The service's own sentences know only ids. */
export const withNames = (text) => text.replace(MAYBE_AN_ID, nameOf);
