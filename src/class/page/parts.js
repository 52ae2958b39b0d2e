// Small helpers for the page's elements.

/** @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * A screen reader reads a text again whenever it is set.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @param {number[]} numbers of the pictures, from back to front */
export function picture(...numbers) {
  const frame = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  for (const number of numbers) {
    // iOS before 12.2 knows only this spelling of `href`.
    frame.appendChild(svg("use", {})).setAttributeNS("http://www.w3.org/1999/xlink", "href", `#picture-${number}`);
  }
  return frame;
}

/**
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

/**
 * Makes an element's children anew, but only if their data has changed: a button that goes under a finger is not pressed.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T) => Element} make
 */
export function showEach(id, items, make) {
  const data = JSON.stringify(items);
  if (part(id).dataset.items !== data) refill(part(id), items.map(make));
  part(id).dataset.items = data;
}

/**
 * Makes the type smaller until all of it is in sight.
 * @param {string} id
 */
export function fitText(id) {
  const element = part(id);
  for (let percent = 100; percent >= 65; percent -= 5) {
    element.style.fontSize = `${percent}%`;
    if (element.scrollHeight <= element.clientHeight) return;
  }
}
