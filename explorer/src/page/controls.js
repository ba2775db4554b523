// The form of options. Each control has the name of its option.

import { CHOICES, DEFAULT_OPTIONS } from '../state/options'
import { byId } from './dom'

/** @typedef {import('../types').Options} Options */

/** @type {HTMLFormElement} */
const form = byId('options')

/** @type {(name: string) => any} */
const controlOf = name => form.elements.namedItem(name)

/** @param {unknown} value */
const propertyFor = value => (typeof value === 'boolean' ? 'checked' : 'value')

/** @param {(name: string) => void} onChange */
export function setUpControls(onChange) {
  for (const [name, choices = []] of Object.entries(CHOICES))
    controlOf(name).append(...choices.map(choice => new Option(choice)))
  form.oninput = event => onChange(/** @type {HTMLInputElement} */ (event.target).name)
  form.onsubmit = event => event.preventDefault()
}

/** @param {Options} options */
export function writeOptions(options) {
  for (const [name, value] of Object.entries(options)) controlOf(name)[propertyFor(value)] = value
}

export const readOptions = () =>
  /** @type {Options} */ (
    Object.fromEntries(
      Object.entries(DEFAULT_OPTIONS).map(([name, usual]) => [name, controlOf(name)[propertyFor(usual)]])
    )
  )
