// The page is built of elements and text nodes alone, so no text can become markup.

/** @type {<T extends HTMLElement = HTMLElement>(id: string) => T} */
export const byId = id => /** @type {any} */ (document.getElementById(id))

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Array<Node | string>} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/**
 * @param {HTMLElement} note
 * @param {string | undefined} text hides it if there is none
 */
export function say(note, text) {
  note.textContent = text ?? ''
  note.hidden = !text
}
