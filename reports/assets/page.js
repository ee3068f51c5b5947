// @ts-check
// Filters a page's items, and adds copy buttons. The page is complete without this script.
// The filter is kept in the address (#subject=grid&status=fail&text=jump), so links can set it.
"use strict";

/** @typedef {{element: HTMLDetailsElement, subject: string, status: string, text?: string}} Item */

/** Up to this many matches of a search unfold by themselves. */
const MOST_UNFOLDED = 3;

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} values one for each item
 */
function offer(select, values) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  for (const [value, count] of counts) select.add(new Option(`${value.slice(0, 40)} (${count})`, value));
}

/**
 * @param {Item} item
 * @param {string[]} words in lower case
 * @returns {boolean}
 */
function mentions(item, words) {
  return words.every((word) => (item.text ??= (item.element.textContent ?? "").toLowerCase()).includes(word));
}

/** @param {HTMLElement} bar */
function startFilters(bar) {
  const [subject, status] = bar.querySelectorAll("select");
  const text = /** @type {HTMLInputElement} */ (bar.querySelector("input"));
  const tally = /** @type {HTMLOutputElement} */ (bar.querySelector("output"));
  const controls = Object.entries({ subject, status, text });
  /** @type {Item[]} */
  const items = [...document.querySelectorAll("details")]
    .filter((element) => element.dataset.status !== undefined)
    .map((element) => ({ element, subject: element.dataset.subject ?? "", status: element.dataset.status ?? "" }));
  offer(subject, items.map((item) => item.subject).sort());
  offer(status, items.map((item) => item.status));

  function apply() {
    const words = text.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const item of items) {
      const fits = (!subject.value || item.subject === subject.value) && (!status.value || item.status === status.value);
      item.element.hidden = !(fits && mentions(item, words));
    }
    const shown = items.filter((item) => !item.element.hidden);
    if (words.length > 0 && shown.length <= MOST_UNFOLDED) for (const item of shown) item.element.open = true;
    tally.value = `${shown.length} of ${items.length} shown`;
  }

  function readAddress() {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const [name, control] of controls) control.value = given.get(name) ?? "";
    apply();
  }

  bar.addEventListener("input", () => {
    const chosen = controls.filter(([, control]) => control.value).map(([name, control]) => [name, control.value]);
    apply();
    history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  });
  addEventListener("hashchange", () => {
    readAddress();
    bar.previousElementSibling?.scrollIntoView();
  });
  bar.hidden = items.length === 0;
  readAddress();
}

/** @param {Element} snippet */
function addCopyButton(snippet) {
  const code = /** @type {HTMLElement} */ (snippet.querySelector("code"));
  const button = snippet.appendChild(document.createElement("button"));
  button.textContent = "Copy";
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
}

const filters = document.querySelector(".filters");
if (filters instanceof HTMLElement) startFilters(filters);
document.querySelectorAll(".snippet").forEach(addCopyButton);
