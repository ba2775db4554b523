'use strict'
// The options that the plugin and the stand-alone loader accept.

/** @typedef {Parameters<typeof import('schema-utils').validate>[0]} Schema */

/**
 * @param {string} description
 * @returns {{ type: 'boolean', description: string }}
 */
const flag = description => ({ type: 'boolean', description })

const corrections = flag("Mends vue-template-compiler's misreadings, and so may change the output.")

/** @type {{ type: 'string', description: string }} */
const vueVersion = {
  type: 'string',
  description: 'The release of Vue to write code for, such as "2.6.10". By default the installed one.'
}

/** @type {Schema} */
const pluginSchema = {
  type: 'object',
  additionalProperties: false,
  properties: { corrections, es5: flag('Lowers render code to ES5.'), vueVersion }
}

/** @type {Schema} */
const loaderSchema = {
  type: 'object',
  additionalProperties: false,
  properties: {
    compilerOptions: { type: 'object', description: 'The options of compile().' },
    corrections,
    functional: flag('Compiles the template of a functional component.'),
    optimizeSSR: flag('Makes string-building code when the target is node.'),
    prettify: flag('Lays the code out for reading, outside production.'),
    transformAssetUrls: {
      description: 'Turns asset URLs into require() calls; an object adds tags and their attributes.',
      anyOf: [
        { type: 'boolean' },
        {
          type: 'object',
          additionalProperties: { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] }
        }
      ]
    },
    vueVersion
  }
}

module.exports = { loaderSchema, pluginSchema }
