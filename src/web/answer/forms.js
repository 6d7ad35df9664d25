// Whether what is typed into a blank has the form that web/forms.c gives for it. Nothing here knows
// an answer.

/**
 * @typedef {{pattern: string, advice: string, isOneEnough: boolean, item?: string, nodes?:
 *   Record<string, number>}} Form One that names nodes has `item`, whose first group finds each
 *   name, and `nodes`, with every spelling of a name.
 */

/**
 * The names in TEXT, each with its node, or with -1 if there is no such node.
 * @param {Form} form
 * @param {string} text
 */
export function namesIn({ item, nodes = {} }, text) {
  const matches = item ? [...text.matchAll(new RegExp(item, "gi"))] : [];
  return matches
    .filter(([, name]) => name)
    .map(([, name]) => ({ name, node: Object.hasOwn(nodes, name) ? nodes[name] : -1 }));
}

/**
 * What is wrong with the form of TEXT, which is not blank; or "".
 * @param {Form} form
 * @param {string} text
 */
export function checkForm(form, text) {
  const stranger = namesIn(form, text).find(({ node }) => node < 0);
  if (stranger) return `“${stranger.name}” is no node. ${form.advice}`;
  return new RegExp(`^(?:${form.pattern})$`, "i").test(text) ? "" : form.advice;
}
