// The functions have the signatures of vue/compiler-sfc, which is what @vitejs/plugin-vue2 asks for.
import type {
  SFCDescriptor,
  SFCParseOptions as VueParseOptions,
  SFCScriptBlock,
  SFCScriptCompileOptions as VueScriptOptions,
  SFCStyleCompileOptions as VueStyleOptions,
  SFCStyleCompileResults as VueStyleResults
} from 'vue/compiler-sfc'
import type { CompileOptions, TemplateOptions } from './index'

export * from 'vue/compiler-sfc'
export * from './component'

export interface SFCParseOptions extends VueParseOptions {
  compilerParseOptions?: VueParseOptions['compilerParseOptions'] & {
    corrections?: boolean
    vueVersion?: string
  }
}

export interface SFCScriptCompileOptions extends VueScriptOptions {
  /** Not set, Vue's faults are mended. `true` changes its habits too, and `false` gives Vue's result. */
  corrections?: boolean
  /** Declares the component as a constant of this name, in place of the default export. */
  genDefaultAs?: string
}

/** What Vue does at a place, and what happens now. Only development has tips, and only without `corrections`. */
export interface Tip {
  msg: string
  start: number
  end: number
}

/** A script in a language other than JavaScript or TypeScript has none of these. */
export interface CompiledScript extends SFCScriptBlock {
  /** With offsets into the file. */
  tips?: Tip[]
  /** The files that imported types depend on. */
  dependencies?: string[]
  /** The paths where a new file could change the imported types. */
  missingDependencies?: string[]
  /** With `genDefaultAs`, the variables at the top of the module. */
  moduleNames?: string[]
  /** Why a plain script could not be read, with offsets into the file. It then has no `bindings`. */
  fault?: { msg: string; start: number; end: number }
}

/** What `compileScript` throws. */
export interface ScriptError extends SyntaxError {
  /** The message without the place and the frame. */
  reason: string
  /** Offsets into the file. */
  start: number
  end: number
  /** The line counts from 1, and the column from 0. */
  loc: { file: string; line: number; column: number }
  dependencies: string[]
  missingDependencies: string[]
}

export interface SFCStyleCompileOptions extends VueStyleOptions {
  /** Not set, Vue's faults are mended. `true` changes its habits too, and `false` gives Vue's result. */
  corrections?: boolean
  /** The descriptor's, so that a `v-bind()` is told from its like in another block, and from one that nothing sets. */
  cssVars?: string[]
  /** Asks for `map` without giving one. */
  sourceMap?: boolean
  /** With a release of 2.6, the names of scoped keyframes end in the whole `id`. */
  vueVersion?: string
}

export interface StyleTip extends Tip {
  /** The CSS that the offsets count in: the given source, or what a preprocessor or a plugin has made of it. */
  source: string
}

export interface SFCStyleCompileResults extends VueStyleResults {
  tips: StyleTip[]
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

export interface CorrectionOptions {
  /** Says that the source is a template, and not a `.vue` file. */
  isTemplate?: boolean
  /** Imported types are looked for from here. */
  filename?: string
  compilerOptions?: CompileOptions
  /** For `checkComponent`: the names that every component has, beside those that start with `$`. */
  globals?: string[]
}

export interface Correction {
  /** Its name in docs/corrections.md. */
  cause: string
  /** What Vue does. */
  msg: string
  /** What mends it without `corrections`. */
  advice: string | undefined
  /** Offsets into the source. */
  start: number
  end: number
}

export interface Finding extends Omit<Correction, 'cause'> {
  /** A warning has a cause. It is a mistake, or a place where Vue's reading and the corrected one differ. */
  severity: 'error' | 'warning' | 'tip'
  cause: string | undefined
}

export interface CheckResult {
  /** In the order of the source. */
  findings: Finding[]
  /** The blocks that have a `src` or need a preprocessor, with the range of their start tag. */
  unread: Array<{ type: string; lang?: string; src?: string; start: number; end: number }>
}

/** What `memoize` does with one element. */
export interface MemoMark {
  /** Offsets into the template. */
  start: number
  end: number
  isMemoized: boolean
  /** How it is, or why it is not. */
  msg: string
}

/** One mark for each element that is not static, or inside a memoized one. It takes the options of `compileTemplate`. */
export function explainMemoize(options: TemplateOptions): MemoMark[]
/** What `vtcn check` finds in one text. */
export function checkComponent(source: string, options?: CorrectionOptions): CheckResult
/** The places that `corrections: true` reads differently, for the client or the server, in order. */
export function findCorrections(source: string, options?: CorrectionOptions): Correction[]
export function parse(options: SFCParseOptions): SFCDescriptor
export function compileScript(descriptor: SFCDescriptor, options?: SFCScriptCompileOptions): CompiledScript
export function compileStyle(options: SFCStyleCompileOptions): SFCStyleCompileResults
export function compileStyleAsync(options: SFCStyleCompileOptions): Promise<SFCStyleCompileResults>
