// A type that vue-template-compiler also declares has exactly its shape here, so that code which builds,
// extends or augments it still checks. What this package adds to one is a subtype with a name of its own.

// @ts-ignore: where Vue is not installed, a virtual node is `any`
import type { VNode } from 'vue'

// ---- Functions

/** Compiles a template to the bodies of its render functions. Faults in it are returned, not thrown. */
export function compile(template: string, options: RangedOptions): CompiledResult<ErrorWithRange>
export function compile(template: string, options?: CompileOptions): CompiledResult<string>

/** As `compile`, with code for vue-server-renderer that joins strings where it can. */
export function ssrCompile(template: string, options: RangedOptions): CompiledResult<ErrorWithRange>
export function ssrCompile(template: string, options?: CompileOptions): CompiledResult<string>

/** Compiles a template to functions, which are cached. Faults in it go to `warn`, or to the console. */
export function compileToFunctions(
  template: string,
  options?: FunctionOptions,
  vm?: object
): CompiledResultFunctions
export function compileToFunctions(template: string): CompiledResultFunctions

/** As `compileToFunctions`, with the code of `ssrCompile`. */
export function ssrCompileToFunctions(
  template: string,
  options?: FunctionOptions,
  vm?: object
): CompiledResultFunctions
export function ssrCompileToFunctions(template: string): CompiledResultFunctions

/** Splits a `.vue` file into its blocks. */
export function parseComponent(source: string, options?: ParseComponentOptions): ParsedComponent

/** Shows the lines around a range, with the range underlined. The default range is all of `source`. */
export function generateCodeFrame(source: string, start?: number, end?: number): string

/** Compiles a template to strict-mode code that declares `render` and `staticRenderFns`. */
export function compileTemplate(options: TemplateOptions): TemplateResult

/** Which build of the core is loaded. */
export const backend: 'native' | 'wasm'

// ---- Options of the compiler

export interface CompilerOptions {
  /** `'condense'` drops white space that spans lines between tags, and folds other runs into one space. */
  whitespace?: 'condense' | 'preserve'
  /** `false` drops all white space between tags. It has no effect beside `whitespace`. */
  preserveWhitespace?: boolean
  /** In development, gives offsets to errors, tips and nodes. */
  outputSourceRange?: any
  directives?: Record<string, DirectiveFunction>
  modules?: ModuleOptions[]
}

export interface CompilerOptionsWithSourceRange extends CompilerOptions {
  outputSourceRange: true
}

/** All that `compile` and `ssrCompile` take. */
export interface CompileOptions extends Omit<CompilerOptions, 'modules' | 'directives'>, Partial<Platform> {
  modules?: CompilerModule[]
  directives?: Record<string, CompilerDirective>
  /** Not set, Vue's faults are mended, with tips. `true` changes its habits too, and `false` gives Vue's result. */
  corrections?: boolean
  /** The release of Vue to write code for, such as `'2.6.10'`. Default: the installed one. */
  vueVersion?: string
  /** What opens and what closes an interpolation. */
  delimiters?: readonly string[]
  /** Keeps comments. */
  comments?: boolean
  /** `false` leaves static trees in the render function. */
  optimize?: boolean
  /** For `ssrCompile`: the attribute that scoped styles select by. */
  scopeId?: string | null
  bindings?: Bindings
  shouldDecodeNewlines?: boolean
  shouldDecodeNewlinesForHref?: boolean
}

export interface RangedOptions extends CompileOptions {
  outputSourceRange: true
}

export interface FunctionOptions extends CompileOptions {
  /** Takes the reports of errors in place of the console. */
  warn?(message: string, vm?: any): void
}

/** How a component's script declares each name, as `compileScript` of vue/compiler-sfc reports it. */
export type Bindings = Record<string, string | boolean | undefined>

/** What the compiler knows of HTML. */
export interface Platform {
  /** Whether end tags are implied as in HTML. */
  expectHTML: boolean
  /** The fields that a static element may have beyond the basic ones, joined by commas. */
  staticKeys: string
  canBeLeftOpenTag(tag: string): unknown
  getTagNamespace(tag: string): string | undefined
  isPreTag(tag: string): unknown
  isReservedTag(tag: string): unknown
  isUnaryTag(tag: string): unknown
  mustUseProp(tag: string, type: string | undefined, attribute: string): unknown
}

// ---- Hooks

/** A module that has every step. `CompilerModule` may have any of them. */
export interface ModuleOptions {
  staticKeys?: string[]
  preTransformNode: (element: ASTElement) => ASTElement | undefined
  transformNode: (element: ASTElement) => ASTElement | undefined
  postTransformNode: (element: ASTElement) => void
  genData: (element: ASTElement) => string
  transformCode?: (element: ASTElement, code: string) => string
}

export interface CompilerModule {
  /** Ignored: see the option of this name. */
  staticKeys?: string[]
  /** Runs at the start tag. An element that it returns takes this one's place. */
  preTransformNode?(element: ASTElement, options: HookOptions): ASTElement | void
  /** Runs at the end tag, before attributes are compiled. It too may return a replacement. */
  transformNode?(element: ASTElement, options: HookOptions): ASTElement | void
  /** Runs when the element is complete. */
  postTransformNode?(element: ASTElement, options: HookOptions): void
  /** Returns properties for the element's data object, each followed by a comma. */
  genData?(element: ASTElement): string
  /** Returns the code to use for the element. */
  transformCode?(element: ASTElement, code: string): string
}

export type DirectiveFunction = (element: ASTElement, directive: ASTDirective) => void

/** Runs as its element's code is generated. A truthy result keeps the directive for run time. */
export type CompilerDirective = (element: ASTElement, directive: ASTDirective, warn: Warn) => unknown

/** Adds an error, or a tip, to the result. */
export type Warn = (message: string, range?: object, isTip?: boolean) => void

/** The caller's options over those of the platform. */
export interface HookOptions extends Omit<CompileOptions, keyof Platform>, Platform {
  warn: Warn
}

// ---- Results

export interface CompiledResult<Diagnostic> {
  render: string
  staticRenderFns: string[]
  errors: Diagnostic[]
  tips: Diagnostic[]
  /** Built when it is first read. */
  ast: ASTElement | undefined
}

export interface CompiledResultFunctions {
  render: () => VNode
  staticRenderFns: Array<() => VNode>
}

export interface ErrorWithRange extends Record<'start' | 'end', number> {
  msg: string
}

// ---- The tree

export type ASTNode = ASTElement | ASTExpression | ASTText

/** How `ssrCompile` writes a node: 0 as virtual nodes, 1 as a string, 2 to 4 as a mix of the two. */
export type SSROptimizability = 0 | 1 | 2 | 3 | 4

interface Marks {
  /** Whether the node renders the same every time. */
  static?: boolean
  ssrOptimizability?: SSROptimizability
}

/** Text without interpolation, or a comment. */
export interface ASTText extends Marks {
  type: 3
  text: string
  isComment?: boolean
}

/** Text with interpolation. */
export interface ASTExpression extends Marks {
  type: 2
  text: string
  /** The code that computes the text. */
  expression: string
  /** Literal pieces as strings, and expressions as `{ '@binding': code }`. */
  tokens: Array<string | Record<string, any>>
}

interface Attribute<Value> {
  name: string
  value: Value
}

/** `v-if`, `v-else-if`, `v-else`, `v-for`, `v-once` and `v-pre`. */
interface ControlFields {
  if?: string
  elseif?: string
  else?: true
  /** On the element with `v-if`: every branch, itself first. */
  ifConditions?: ASTIfCondition[]
  /** `v-for="(alias, iterator1, iterator2) in for"` */
  for?: string
  alias?: string
  iterator1?: string
  iterator2?: string
  once?: true
  pre?: true
}

interface ComponentFields {
  /** The code of `is`. */
  component?: string
  inlineTemplate?: true
  /** `v-model` on a component. */
  model?: Record<'callback' | 'expression' | 'value', string>
  /** The name of a `<slot>`. */
  slotName?: string
  /** The slot that this element fills. */
  slotTarget?: string
  slotScope?: string
  scopedSlots?: Record<string, ASTElement>
}

/** What becomes the data object of the virtual node. Strings hold code. */
interface DataFields {
  /** Whether there is no data. */
  plain?: boolean
  hasBindings?: boolean
  key?: string
  ref?: string
  refInFor?: boolean
  attrs?: Array<Attribute<any>>
  props?: Array<Attribute<string>>
  classBinding?: string
  styleBinding?: string
  staticClass?: string
  staticStyle?: string
  directives?: ASTDirective[]
  events?: ASTElementHandlers
  nativeEvents?: ASTElementHandlers
  /** Wraps the code of the data object. `wrapListeners` then wraps the result. */
  wrapData?: (code: string) => string
  wrapListeners?: (code: string) => string
}

/** How far the optimizer and the generator have come with an element. */
interface ProgressFields extends Partial<Record<`${'for' | 'if' | 'once' | 'static'}Processed`, boolean>> {
  processed?: true
  staticInFor?: boolean
  staticRoot?: boolean
}

/** Never set by the compiler, but known to code that was written for vue-template-compiler. */
interface UnusedFields {
  text?: string
  transition?: true | string
  transitionMode?: string | null
  transitionOnAppear?: boolean
}

export interface ASTElement
  extends Marks,
    ControlFields,
    ComponentFields,
    DataFields,
    ProgressFields,
    UnusedFields {
  type: 1
  tag: string
  ns?: string
  /** Set on `<style>` and `<script>`, which are left out of the tree. */
  forbidden?: true
  parent: ASTElement | undefined
  children: ASTNode[]
  /** Every attribute as written. */
  attrsMap: Record<string, any>
  /** The attributes that no step has taken for its own. */
  attrsList: Array<Attribute<any>>
}

export interface ASTIfCondition {
  block: ASTElement
  /** Undefined for `v-else`. */
  exp: string | undefined
}

/** `v-name:arg.modifiers="value"` */
export interface ASTDirective {
  name: string
  arg: string | undefined
  modifiers: ASTModifiers | undefined
  value: string
  /** The attribute's whole name. */
  rawName: string
}

export interface ASTModifiers extends Record<string, boolean> {}

export interface ASTElementHandler {
  modifiers: ASTModifiers | undefined
  value: string
  params?: any[]
}

/** By event name. */
export interface ASTElementHandlers extends Record<string, ASTElementHandler | ASTElementHandler[]> {}

// ---- Single-file components

export interface SFCParserOptions {
  /** `true` strips the common indentation from all blocks, `false` from none. */
  deindent?: boolean
  /** Keeps the content of blocks at its line, or with `'space'` at its offset, in the file. */
  pad?: 'line' | 'space' | true
}

export interface ParseComponentOptions extends Omit<SFCParserOptions, 'pad'> {
  pad?: SFCParserOptions['pad'] | false
  outputSourceRange?: boolean
  corrections?: boolean
  vueVersion?: string
}

export interface SFCBlock {
  /** The tag. */
  type: string
  attrs: Record<string, string>
  lang?: string
  module?: boolean | string
  scoped?: boolean
  src?: string
  content: string
  /** The range of the content in the file. */
  start?: number
  end?: number
}

/** At run time a missing block is `null`. */
export interface SFCDescriptor extends Record<'script' | 'template', SFCBlock | undefined> {
  customBlocks: SFCBlock[]
  styles: SFCBlock[]
}

/** These are always there, but optional so that any `SFCDescriptor` can stand in for a result. */
export interface ParsedComponent extends SFCDescriptor {
  scriptSetup?: SFCBlock | null
  source?: string
  errors?: Array<string | ErrorWithRange>
}

// ---- compileTemplate

export interface TemplateOptions {
  source: string
  filename?: string
  compilerOptions?: CompileOptions
  bindings?: Bindings
  /** Another compiler to write the render code. */
  compiler?: { compile: Function; ssrCompile?: Function }
  /** `true`, or attributes by tag to merge over the defaults: their URLs become `require` calls. */
  transformAssetUrls?: boolean | Record<string, string | string[]>
  transformAssetUrlsOptions?: { base?: string; includeAbsolute?: boolean }
  /** A template language, such as `'pug'`. */
  preprocessLang?: string
  preprocessOptions?: object
  /** Default: whether `NODE_ENV` is `'production'`. */
  isProduction?: boolean
  isFunctional?: boolean
  /** The release of Vue to write code for, such as `'2.6.10'`. Default: the installed one. */
  vueVersion?: string
  optimizeSSR?: boolean
  /** Erases TypeScript's types from the template. */
  isTS?: boolean
  /** Lays the code out over lines, outside production. Default: `true`. */
  prettify?: boolean
  /** Adds `map` to the result. */
  sourceMap?: boolean
}

export interface TemplateResult {
  code: string
  /** The template after preprocessing. */
  source: string
  errors: Array<string | ErrorWithRange>
  tips: Array<string | ErrorWithRange>
  ast: ASTElement | undefined
  map?: TemplateSourceMap
}

export interface TemplateSourceMap {
  version: 3
  sources: string[]
  sourcesContent: string[]
  names: string[]
  mappings: string
}

// Without this, a declaration file exports its helper types too.
export {}
