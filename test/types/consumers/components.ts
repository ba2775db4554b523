import {
  compareComponents,
  compileBlock,
  compileComponent,
  formatDiagnostic
} from 'vue-template-compiler/compiler-sfc'
import type { Adapter, ComponentOptions } from 'vue-template-compiler/compiler-sfc'
import { VueComponentPlugin } from 'vue-template-compiler/webpack'

const adapter: Adapter = {
  request: ({ type, index }, { id }) => `./App.vue?${type}&${index}&${id}`,
  standsApart: block => block.lang === 'pug',
  tail: ({ names, signature }) => `register(${names.component}, '${signature.script}')`
}
const options: ComponentOptions = {
  filename: 'App.vue',
  sourceMap: true,
  template: { compilerOptions: { whitespace: 'condense' } },
  style: false,
  adapter
}
const result = compileComponent('', options)

export const mappings: string | undefined = result.map?.mappings
export const css: Array<string | undefined> = result.styles.map(style => style.code)
export const messages: string[] = result.errors.map(error => formatDiagnostic(error, '.'))
export const block: string = compileBlock('', { type: 'style', index: 0, made: { code: '' } }, options).code
export const changed: number[] = compareComponents(result, result).styles

// @ts-expect-error: there is no such kind of block
compileBlock('', { type: 'docs' })

export const plugin = new VueComponentPlugin({
  corrections: true,
  compilerOptions: { whitespace: 'condense' }
})

// @ts-expect-error: there is no such option
new VueComponentPlugin({ shadow: true })
