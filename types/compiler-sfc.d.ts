// The functions have the signatures of vue/compiler-sfc, which is what @vitejs/plugin-vue2 asks for.
import type { SFCStyleCompileOptions as VueStyleOptions, SFCStyleCompileResults } from 'vue/compiler-sfc'

export * from 'vue/compiler-sfc'
export * from './component'

export interface SFCStyleCompileOptions extends VueStyleOptions {
  /** Keeps every selector of a list in `:deep()` and `:global()`, and does not scope rules nested in a deep one. */
  corrections?: boolean
  /** Asks for `map` without giving one. */
  sourceMap?: boolean
}

/** What `errors` holds for a fault in the CSS, although Vue's type for that list says `string`. */
export interface CssSyntaxError extends Error {
  name: 'CssSyntaxError'
  /** The message without the place. */
  reason: string
  file: string | undefined
  source: string
  /** Lines and columns count from 1, and offsets from 0. */
  line: number
  column: number
  offset: number
  endLine: number
  endColumn: number
  endOffset: number
  showSourceCode(): string
}

export function compileStyle(options: SFCStyleCompileOptions): SFCStyleCompileResults
export function compileStyleAsync(options: SFCStyleCompileOptions): Promise<SFCStyleCompileResults>
