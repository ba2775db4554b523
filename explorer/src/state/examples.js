// The first is loaded at the start.

import { DEFAULT_OPTIONS } from './options'

/**
 * @param {string} title
 * @param {string} file in explorer/examples
 * @param {object} data
 */
const example = (title, file, data) => ({
  title,
  state: { source: EXAMPLE_SOURCES[file], data: JSON.stringify(data, null, 2), options: DEFAULT_OPTIONS }
})

export const EXAMPLES = [
  example('A whole component', 'list.vue', { title: 'Shopping', items: ['Tea', 'Rice', 'Lemons'] }),
  example('Static trees', 'static.html', { name: 'world', rows: [1, 2] }),
  example('Script setup and types', 'counter.vue', { step: 2 }),
  example('What Vue misreads', 'misread.html', { count: 0 }),
  example('Errors and tips', 'errors.html', {})
]
