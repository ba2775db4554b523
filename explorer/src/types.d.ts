// What the page, the worker and the preview's frame pass to each other.
import type { Correction } from 'vue-template-compiler-native/compiler-sfc'
import type { DEFAULT_OPTIONS } from './state/options'

export type Options = typeof DEFAULT_OPTIONS

/** All that a link holds. */
export interface State {
  source: string
  /** JSON as it was typed, and so perhaps invalid. */
  data: string
  options: Options
  /** The open tab of each panel. An example leaves them as they are. */
  views?: string[]
}

/** Offsets into the source. */
export interface Range {
  start: number
  end: number
}

/** The piece of an output, `from` one offset `to` another, that was made of a range of the source. */
export interface Span extends Range {
  from: number
  to: number
}

export interface Listing {
  text: string
  spans: Span[]
}

export interface Problem extends Range {
  severity: 'error' | 'warning' | 'tip'
  msg: string
}

/** What the preview runs. `script` is CommonJS. */
export interface Program {
  script: string
  render: string | undefined
  css: string
  scopeId: string | undefined
  isFunctional: boolean
  /** The class names of each CSS module, by its name. */
  cssModules: Record<string, string[]>
  /** Those that the code may read from the instance. */
  names: string[]
}

export interface Comparison {
  plain: string
  corrected: string
}

export interface Request {
  source: string
  options: Options
  /** The keys of the preview's data, which the component so has. */
  globals: string[]
  /** The tabs that are open. Only their stages are made. */
  views: string[]
}

export interface Result {
  isComponent: boolean
  problems: Problem[]
  corrections: Correction[]
  /** Those of the tree's nodes. */
  ranges: Range[]
  /** By view. A string, here and in `program`, says why there is nothing to show. */
  listings: Record<string, Listing | string>
  program?: Program | string
  comparison?: Comparison
}
