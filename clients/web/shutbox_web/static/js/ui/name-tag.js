import { h } from "./dom.js";

/**
 * A name on one line. Where it must be cut, the number that tells two Sams apart stays.
 * @param {string} name
 */
export function nameTag(name) {
  const [, stem, number] = /^(.*?)( \d{1,3})?$/su.exec(name) ?? [];
  return h("bdi", { class: "name-tag" }, h("span", {}, stem), number && h("span", {}, number));
}
