// What only this package declares. It must check without Vue too.

import { backend, compile, compileTemplate, compileToFunctions, parseComponent } from 'vue-template-compiler'
import { ssrCompile } from 'vue-template-compiler/build'
import { install } from 'vue-template-compiler/runtime'

export const kind: 'native' | 'wasm' = backend
export const setup: string | undefined = parseComponent('', { corrections: true }).scriptSetup?.content

compile('', {
  corrections: true,
  delimiters: ['[[', ']]'],
  isPreTag: tag => tag === 'code',
  modules: [
    { postTransformNode: (el, { isReservedTag, warn }) => isReservedTag(el.tag) || warn(el.tag, el, true) }
  ],
  directives: { old: (_, directive, warn) => warn('v-old is gone', directive) }
})
ssrCompile('', { scopeId: 'data-v-1', outputSourceRange: true }).errors[0].start.toFixed()
compileToFunctions('', { comments: true, warn: message => message.length }).render()

export const mappings: string | undefined = compileTemplate({
  source: '',
  sourceMap: true,
  compiler: { compile },
  compilerOptions: { corrections: true },
  transformAssetUrls: { img: ['src'] }
}).map?.mappings

// @ts-expect-error: the source is required
compileTemplate({ filename: 'a.vue' })
// @ts-expect-error: not a constructor
install({})
