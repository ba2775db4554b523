import type { ComponentOptions } from './component'
import type { TemplateOptions } from './index'

/** Compiles Vue 2's single-file components. It takes the place of `@vitejs/plugin-vue2`. */
declare function vue(options?: vue.Options): { name: string }

declare namespace vue {
  export { vue as default }

  type Pattern = string | RegExp

  export interface Options {
    /** The files that are components. Default: `/\.vue$/`. */
    include?: Pattern | readonly Pattern[]
    exclude?: Pattern | readonly Pattern[]
    /** Not set, Vue's faults are mended, with tips. `true` changes its habits too, and `false` gives Vue's result. */
    corrections?: boolean
    /** Spares the parts of a template that have not changed. `<template memoize>` and `memoize="false"` override it. */
    memoize?: boolean
    script?: Pick<NonNullable<ComponentOptions['script']>, 'babelParserPlugins'>
    template?: Pick<
      TemplateOptions,
      | 'compiler'
      | 'compilerOptions'
      | 'preprocessOptions'
      | 'transformAssetUrls'
      | 'transformAssetUrlsOptions'
    > & {
      /** Ignored: Vite lowers the code. */
      transpileOptions?: object
    }
    style?: { trim?: boolean }
    /** Ignored: Vite's own value is used. */
    isProduction?: boolean
    /** Ignored, with a warning unless it is this package's. */
    compiler?: object
  }

  export interface VueQuery {
    vue?: boolean
    /** `script`, `template`, `style`, or the tag of a custom block. */
    type?: string
    index?: number
    src?: string
    lang?: string
    raw?: boolean
    scoped?: boolean
  }

  /** Splits the id of a module into its file and its query. */
  export function parseVueRequest(id: string): { filename: string; query: VueQuery }
}

export = vue
