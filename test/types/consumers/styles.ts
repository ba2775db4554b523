// Ours adds options to those of vue/compiler-sfc, and still fits where that is asked for.
import type * as stock from 'vue/compiler-sfc'
import * as sfc from 'vue-template-compiler/compiler-sfc'

export const compiler: typeof stock = sfc
export const code: string = sfc.compileStyle({
  source: '',
  filename: '',
  id: '',
  corrections: true,
  sourceMap: true
}).code

const descriptor = sfc.parse({ source: '', compilerParseOptions: { corrections: true, pad: 'line' } })
export const files: string[] | undefined = sfc.compileScript(descriptor, {
  id: '',
  corrections: true
}).dependencies
