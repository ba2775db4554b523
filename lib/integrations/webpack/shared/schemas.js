'use strict'
// The options that the plugins and the stand-alone loader accept.

/** @typedef {Parameters<typeof import('schema-utils').validate>[0]} Schema */

/**
 * @param {string} description
 * @returns {{ type: 'boolean', description: string }}
 */
const flag = description => ({ type: 'boolean', description })

const corrections = flag("Not set, it mends Vue's faults. true changes its habits too, and false nothing.")

/** @type {{ type: 'string', description: string }} */
const vueVersion = {
  type: 'string',
  description: 'The release of Vue to write code for, such as "2.6.10". By default the installed one.'
}

const es5 = flag('Lowers render code to ES5.')
const optimizeSSR = flag('Makes string-building code when the target is node.')
const prettify = flag('Lays the code out for reading, outside production.')

/** @type {Schema} */
const compilerOptions = { type: 'object', description: 'The options of compile().' }

/** @type {Schema} */
const transformAssetUrls = {
  description: 'Turns asset URLs into require() calls; an object adds tags and their attributes.',
  anyOf: [
    { type: 'boolean' },
    {
      type: 'object',
      additionalProperties: { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] }
    }
  ]
}

/**
 * @param {Record<string, any>} properties
 * @returns {Schema & { properties: object }}
 */
const only = properties => ({ type: 'object', additionalProperties: false, properties })

const templatePluginSchema = only({ corrections, es5, vueVersion })

const componentPluginSchema = only({
  corrections,
  es5,
  vueVersion,
  appendExtension: flag("Shows later loaders a block's language as the extension of its file."),
  babelParserPlugins: { type: 'array', description: 'The option of compileScript().' },
  cacheDirectory: { type: 'string', description: 'Has no effect.' },
  cacheIdentifier: { type: 'string', description: 'Has no effect.' },
  compiler: { type: 'object', description: 'Another compiler, to split files and write render code.' },
  compilerOptions,
  experimentalInlineMatchResource: flag('Shows the bundler each style as a file in its language.'),
  exposeFilename: flag('Gives components a __file in production too.'),
  hotReload: flag('Updates components in a running page, outside production.'),
  memoize: flag('Spares the parts of a template that have not changed.'),
  optimizeSSR,
  prettify,
  productionMode: flag('Compiles for production, whatever the mode.'),
  shadowMode: flag('Injects styles into the shadow root of the root instance.'),
  transformAssetUrls,
  transpileOptions: { type: 'object', description: 'The options of Bublé, for es5.' }
})

const loaderSchema = only({
  compilerOptions,
  corrections,
  functional: flag('Compiles the template of a functional component.'),
  optimizeSSR,
  prettify,
  transformAssetUrls,
  vueVersion
})

/**
 * @param {Schema} schema
 * @param {object | undefined} options
 * @param {string} name of what takes them
 */
function checkOptions(schema, options, name) {
  // Loading the validator takes longer than compiling a thousand templates.
  if (options !== undefined)
    require('schema-utils').validate(schema, options, { name, baseDataPath: 'options' })
}

module.exports = { checkOptions, componentPluginSchema, loaderSchema, templatePluginSchema }
