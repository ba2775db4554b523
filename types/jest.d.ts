// The transformer for Jest. It is named in `transform`, and needs no import.
import type { TemplateOptions } from './index'

/** What `globals['vue-jest']` holds, and the second item of an entry in `transform`, which overrides it. */
export interface Options {
  /** Not set, Vue's faults are mended, with tips. `true` changes its habits too, and `false` gives Vue's result. */
  corrections?: boolean
  /** Spares the parts of a template that have not changed. `<template memoize>` and `memoize="false"` override it. */
  memoize?: boolean
  /** `false` leaves templates out of coverage reports. */
  templateCoverage?: boolean
  /** Transformers, by a pattern for the language of a script or a style, or for the tag of a custom block. */
  transform?: Record<string, string | object>
  /** Options of `compileTemplate`. */
  templateCompiler?: Partial<TemplateOptions>
  /** Options of `compileScript`. */
  compilerOptions?: { id?: string; isProd?: boolean; babelParserPlugins?: any[] }
  /** A path, or what such a file holds. With `false`, no file is read. */
  tsConfig?: string | boolean | { compilerOptions?: object; extends?: string }
  /** A path, or Babel's options, in place of the project's own. With `false`, Babel changes nothing. */
  babelConfig?: string | boolean | object
  /** Files that each CSS module imports, by language. */
  resources?: Record<string, string[]>
  /** Options of Sass, Less or Stylus. */
  styleOptions?: object
  /** With `false`, CSS modules are empty. */
  experimentalCSSCompile?: boolean
  /** Options of Pug. Any other language of templates has a key of its own. */
  pug?: object
  [language: string]: unknown
}

/** The arguments after the first two differ between releases of Jest. */
export interface Transformer {
  canInstrument: true
  getCacheKey(source: string, filename: string, ...rest: any[]): string
  process(source: string, filename: string, ...rest: any[]): { code: string; map?: any }
}

export function createTransformer(options?: Options): Transformer

/** Those of a transformer without options, for a project's wrapper around it. */
export const getCacheKey: Transformer['getCacheKey']
export const process: Transformer['process']
