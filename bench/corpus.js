'use strict'
// The .vue files of published packages.

const { publishedFiles } = require('./published')

const TUNED_ON = [
  'element-ui@2.15.14',
  'view-design@4.7.0',
  'buefy@0.9.29',
  '@gitlab/ui@80.16.1',
  '@rancher/shell@2.0.1',
  'vux@2.11.1',
  'mand-mobile@2.7.0',
  'uview-ui@2.0.38',
  'vue-material@1.0.0-beta-16'
]

// Nothing may be tuned on these: they show what other people's templates gain.
const UNSEEN = [
  '@carbon/vue@2.45.1',
  '@nutui/nutui@2.3.16',
  '@oruga-ui/oruga@0.6.0',
  '@storefront-ui/vue@0.13.6'
]

const IS_UNSEEN = process.env.CORPUS === 'unseen'
const PACKAGES = IS_UNSEEN ? UNSEEN : TUNED_ON

// These use <script setup> and TypeScript.
const SETUP_PACKAGES = [
  'vitepress@1.6.4',
  '@slidev/client@0.49.29',
  'wot-design-uni@1.14.0',
  'frappe-ui@0.1.278',
  '@histoire/app@0.17.17'
]

const componentsOf = spec => publishedFiles(spec, ['vue'])

const distinct = files => [...new Map(files.map(file => [file.source, file])).values()]

/** Every distinct .vue file, as `{ name, source }`. */
const components = () => distinct(PACKAGES.flatMap(componentsOf))

/** Every distinct HTML template of those files, as `{ name, source }`. */
function templates() {
  const { parseComponent } = require('vue-template-compiler/build')
  const found = components().flatMap(({ name, source }) => {
    const { content, lang = 'html' } = parseComponent(source).template ?? {}
    return content && lang === 'html' ? [{ name, source: content }] : []
  })
  return distinct(found)
}

/** Every distinct style of those files that is CSS as it stands, as `{ name, source }`. */
function styles() {
  const { compileStyle, parseComponent } = require('vue/compiler-sfc')
  const found = components().flatMap(({ name, source }) =>
    parseComponent(source).styles.map(({ content }) => ({ name, source: content }))
  )
  const isCss = ({ name, source }) =>
    compileStyle({ source, filename: name, id: 'data-v-0' }).errors.length === 0
  return distinct(found).filter(style => style.source.trim() && isCss(style))
}

/** The components of both lists that Vue 2.7 can compile without a preprocessor for their script or template. */
function wholeComponents() {
  const { compileScript, compileTemplate, parse } = require('vue/compiler-sfc')
  function compiles({ source }) {
    const descriptor = parse({ source, sourceMap: false })
    const { lang, content = '<p/>' } = descriptor.template ?? {}
    try {
      const { bindings } = compileScript(descriptor, { id: '0', sourceMap: false })
      return (
        !lang &&
        bindings &&
        compileTemplate({ source: content, bindings, prettify: false }).errors.length === 0
      )
    } catch {
      return false
    }
  }
  const others = IS_UNSEEN ? [] : SETUP_PACKAGES.flatMap(componentsOf)
  return distinct([...components(), ...others]).filter(compiles)
}

const setupComponents = () => wholeComponents().filter(({ source }) => /<script[^>]*\ssetup\b/.test(source))

module.exports = { components, setupComponents, styles, templates, wholeComponents }
