// compileComponent, and what an adapter over it needs. All of it is exported from `/compiler-sfc`.
import type { TemplateOptions, TemplateSourceMap } from './index'

/** Compiles a `.vue` file to an ES module. Faults in it are returned, not thrown. */
export function compileComponent(source: string, options?: ComponentOptions): CompiledComponent

/** Gives the code of a block that stands apart. Pass the options that `compileComponent` got. */
export function compileBlock(source: string, request: BlockRequest, options?: ComponentOptions): BlockResult

/** Says what differs between two versions of a component, for hot reload. */
export function compareComponents(before: CompiledComponent, after: CompiledComponent): Changes

/** `file:line:column: message`, then the frame. With `root`, the file's name is relative to it. */
export function formatDiagnostic(diagnostic: Diagnostic, root?: string): string

export interface ComponentOptions {
  filename?: string
  /** The folder that the default `id` and `exposedFilename` are relative to. Default: the working folder. */
  root?: string
  /** The scope id, without `data-v-`. Default: vue-loader's, unless a file nearer to `root` has that. */
  id?: string
  /** Default: whether `NODE_ENV` is `'production'`. */
  isProduction?: boolean
  /** Writes render code that joins strings. */
  isServer?: boolean
  sourceMap?: boolean
  /** Writes render code for a run that measures coverage. With `'script'`, nothing in the template counts. */
  coverage?: boolean | 'script'
  /** Not set, Vue's faults are mended, with tips. `true` changes its habits too, and `false` gives Vue's result. */
  corrections?: boolean
  /** Spares the parts of a template that have not changed. `<template memoize>` and `memoize="false"` override it. */
  memoize?: boolean
  /** The release of Vue to write code for, such as `'2.6.10'`. Default: the installed one. */
  vueVersion?: string
  /** The component's `__file`. Default: its path from `root`, in development. */
  exposedFilename?: string | false
  /** `false` ignores `scoped` on styles. */
  scoped?: boolean
  /** How render code gets the assets that it names. Default: `'import'`, or `'require'` with `commonJs`. */
  assets?: 'import' | 'require'
  /** Another compiler, to split the file and to write the render code. */
  compiler?: TemplateOptions['compiler']
  /** Options of `compileScript`. */
  script?: { babelParserPlugins?: any[] }
  /** Options of `compileTemplate`. `transformAssetUrls` is on by default. */
  template?: Omit<
    TemplateOptions,
    'source' | 'filename' | 'bindings' | 'preprocessLang' | 'preprocessOptions' | 'sourceMap' | 'vueVersion'
  > & { preprocessOptions?: object | ((lang: string) => object) }
  /** Options of `compileStyle`. With `false`, no style is compiled. */
  style?:
    | false
    | {
        trim?: boolean
        sourceMap?: boolean
        preprocessOptions?: object
        postcssOptions?: object
        postcssPlugins?: any[]
      }
  adapter?: Adapter
}

/** What a tool does its own way. */
export interface Adapter {
  /** What to import for a block. Without an answer, a block stays in the module or in the result. */
  request?(block: Block, whole: Whole): string | undefined
  /** Whether a script or a template is to be requested even if it could stay in the module. */
  standsApart?(block: Block, whole: Whole): boolean
  /** Imports a requested template before the script, which decides the order of any CSS that the two bring in. */
  importsTemplateFirst?: boolean
  /** Code for the end of the module, before its default export. */
  tail?(outline: ComponentOutline): string
  /** Globals that the tail uses. A script that declares one is requested. */
  reservedNames?: string[]
  /**
   * What to import for the run-time helpers. With `false`, the module holds them.
   * Default: `vue-template-compiler-native/component-runtime`.
   */
  runtime?: string | false
  /** What to import for the helper of `memoize`. Default: `vue-template-compiler-native/memoize-runtime`. */
  memoizeRuntime?: string
  /** Lets a bundler drop a component that nothing uses. */
  isPure?: boolean
  /** Whether a style that is not requested is compiled. Default: yes. */
  compilesStyle?(style: Block): boolean
  /** Keeps blank styles, to which a tool may add something. */
  keepsBlankStyles?: boolean
  /** What the function of a custom block gets: `{ exports, options }` (default) or the script's export. */
  customBlockArgument?: 'component' | 'script'
  /** Requires styles for each instance, and calls their `__inject__` with the server's context or the shadow root. */
  injectsStyles?: boolean
  /** On a server, what the component adds to the context's `_registeredComponents`. */
  serverModuleId?: string
  /** The class names of a `<style module>` that is not requested. */
  cssModule?(style: CompiledBlock): Record<string, string>
  /** What two CSS modules of one name give: an error (default), the last, or the classes of both and of mixins. */
  repeatedCssModules?: 'error' | 'last' | 'merge'
  /** The path of the file that a template's or a style's `src` names, if the block is not requested. */
  resolve?(src: string, filename: string): string | undefined
  /**
   * Turns a block that is not requested into JavaScript, HTML or CSS, with a map that leads to the file.
   * It is asked for each style, for a template with `lang`, and for a script that the compiler cannot read.
   */
  preprocess?(block: Block, filename: string): Code | undefined
  /** Changes render code, for example to lower it. It must still declare `render` and `staticRenderFns`. */
  transformRender?(module: Code): Code
  /** Makes the module CommonJS. With `request` or `assets: 'import'` it is a TypeError. */
  commonJs?: CommonJs
}

export interface CommonJs {
  /**
   * Turns a script into CommonJS, with a map that leads to the code that it got.
   * An error with `loc: { line, column }`, as Babel's have, is reported at its place in the file.
   */
  transpile(script: { code: string; lang: string; filename: string }): { code: string; map?: object }
  /** Whether the `src` of a script is required. If not, it is read and transpiled. */
  loads?(script: Block): boolean
  /** An expression that loads a module. Default: a call of `require`. */
  require?(request: string): string
}

/** What is known of a component before its blocks are compiled. */
export interface Whole {
  id: string
  /** Whether any of its styles is. */
  isScoped: boolean
  hasStyles: boolean
}

export interface Code {
  code: string
  map?: TemplateSourceMap
}

export interface Block {
  type: 'script' | 'template' | 'style' | 'custom'
  tag: string
  /** Among the styles, or among the custom blocks. */
  index: number
  /** Default: `js`, `html` or `css`. A language that the compiler knows is in lower case. */
  lang: string | undefined
  src: string | undefined
  attrs: Record<string, string | true>
  content: string
  /** The range of the content in the file. */
  start: number
  end: number
  /** Where its start tag begins. */
  tagStart: number
  /** The line on which its content starts, from 0. */
  line: number
  /**
   * Of a script that the compiler has read: whether nothing shows when its top level runs.
   * That holds only imports, declarations without effects, and an object literal as the default export.
   */
  isInert?: boolean
  /** Of such a script: whether nothing shows how often, either. It is inert, and has no state or named exports. */
  isStateless?: boolean
  /** Of such a script: whether it uses `require`, anywhere. */
  callsRequire?: boolean
  /** The same for `import()`. */
  callsImport?: boolean
}

/** A style that is not requested has its CSS in `code`. */
export interface CompiledBlock extends Block, Partial<Code> {
  /** What the module imports for it. */
  request?: string
}

/** The variables of the module. */
export interface Names {
  /** No name of the script starts with it. It is empty if the module holds no script. */
  prefix: string
  /** The script's default export. */
  script: string
  render: string
  staticRenderFns: string
  /** `{ exports, options }` */
  component: string
}

/** Digests for hot reload. Instances can be kept for as long as `script` is the same. */
export interface Signature {
  script: string
  source: string
}

export interface ComponentOutline {
  id: string
  /** The language of the module: `js`, or the `jsx`, `ts` or `tsx` of a script that it holds. */
  lang: string
  names: Names
  bindings: object | undefined
  /** `fault` says why the compiler could not read it. */
  script: (CompiledBlock & { fault?: Diagnostic }) | undefined
  template: CompiledBlock | undefined
  /** Without the blank ones. */
  styles: CompiledBlock[]
  customBlocks: CompiledBlock[]
  readonly signature: Signature
}

export interface Diagnostic {
  msg: string
  /** The component, or the file that a `src` names. */
  filename: string
  /** Offsets count from 0, lines and columns from 1. */
  start: number
  end: number
  line: number
  column: number
  frame: string
}

export interface BlockResult extends Code {
  errors: Diagnostic[]
  tips: Diagnostic[]
  /** The files that imported types depend on, and those read for `src`. */
  dependencies: string[]
  /** The paths where a new file could change the imported types. */
  missingDependencies: string[]
}

export interface CompiledComponent extends ComponentOutline, BlockResult {
  /** The offset in `code` of the line feed that ends the script. What follows has no types. */
  scriptEnd: number
}

export interface BlockRequest {
  type: Block['type']
  index?: number
  /** Asks for the block as it is written, for a tool that reads its language. */
  raw?: boolean
  /** Asks for the block's `content`, which is deindented and not kept on its lines. */
  asParsed?: boolean
  /** The HTML or CSS that such a tool has made of it. */
  made?: Code
  /** Says that the source is the file of a template's or a style's `src`, and gives the block's attributes. */
  external?: Record<string, unknown>
  /** For an external template. */
  bindings?: object
}

export interface Changes {
  /** Whether the component's module has to run again. */
  module: boolean
  /** Whether its instances have to be made again. */
  script: boolean
  template: boolean
  /** The indexes of the blocks that are new or changed. */
  styles: number[]
  customBlocks: number[]
}
