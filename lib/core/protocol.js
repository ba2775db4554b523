'use strict'
// The one description of what crosses between JS and C. `npm run generate` writes the C side from it.

/**
 * @template {string} Name
 * @param {readonly Name[]} names
 * @param {(index: number) => number} [valueAt]
 */
function numbered(names, valueAt = index => index) {
  return /** @type {Record<Name, number>} */ (
    Object.fromEntries(names.map((name, index) => [name, valueAt(index)]))
  )
}

/** @param {number} index */
const bit = index => 1 << index

const Limit = {
  // In UTF-16 units.
  SOURCE: 64 * 1024 * 1024,
  OUTPUT: 500e6,
  ELEMENT_DEPTH: 1024,
  EXPRESSION_DEPTH: 256,
  // From this release of Vue 2.6 on, the code is the same.
  VUE_PATCH: 13
}

/** The words in which a backend delivers a journal: a header, then as many entries as fit. */
const Outbox = { STATUS_AT: 0, COUNT_AT: 1, HEADER_WORDS: 2, WORDS: 1 << 15 }

/** A message to the core starts with its length, low half first. In a reply about a node, a mark ends the fields. */
const Wire = { LENGTH_UNITS: 2, END_OF_FIELDS: 0xffff }

/** The jobs that one call into the core can do. */
const Command = numbered([
  'COMPILE',
  'PARSE_COMPONENT',
  'APPLY_BUILT_IN',
  'WRAP_FOREIGN_CODE',
  'COMPILE_STYLE',
  'LIST_CSS_VARIABLES',
  'COMPILE_SCRIPT',
  'REWRITE_DEFAULT',
  'LIST_TEMPLATE_NAMES',
  'SPLIT_COMPONENT',
  'COMPILE_COMPONENT',
  'MAP_TEXT',
  'LIST_CLASS_NAMES',
  'LIST_CONSTRUCTS',
  'LOWER_SYNTAX',
  'SURVEY_SCRIPT'
])

const Status = numbered([
  'OK',
  'OUT_OF_MEMORY',
  'HOST_FAILED',
  'PAST_LIMIT',
  'MALFORMED_TREE',
  'UNKNOWN_COMMAND'
])

// prettier-ignore
const Flag = numbered([
  'DEVELOPMENT', 'RANGES', 'SSR', 'TREE', 'COMMENTS', 'CONDENSE', 'DROP_WHITESPACE', 'SKIP_OPTIMIZE',
  'NOT_HTML', 'DECODE_NEWLINES', 'DECODE_HREF_NEWLINES', 'ENGINE_CHECKS_ALL',
  'MODULE', 'FUNCTIONAL', 'SCRIPT_SETUP', 'MARK_STRIPPED', 'PRETTY', 'SOURCE_MAP', 'OWN_CREATE_ELEMENT',
  'ASSET_URLS', 'ABSOLUTE_URLS', 'DEINDENT_ALL', 'DEINDENT_NONE', 'COUNT_LINES', 'MENDS_FAULTS',
  'CHANGES_HABITS', 'NOTE_CORRECTIONS', 'NARROW_RANGES', 'FULL_BUILD', 'TYPESCRIPT'
], bit)

/** Options that do not fit a flag travel as a list of these, each followed by its values. */
// prettier-ignore
const Setting = numbered([
  'DELIMITERS', 'SCOPE_ID', 'BINDING', 'STATIC_KEYS', 'HOOKS', 'DIRECTIVE', 'ASSET_RULE', 'ASSET_BASE',
  'BUILT_IN', 'FOREIGN_CODE', 'VUE_PATCH', 'STYLE', 'LINE_COMMENTS', 'DIALECT', 'SCRIPT', 'DEFAULT_NAME',
  'PLAIN_BLOCK', 'SETUP_BLOCK', 'TEMPLATE_BLOCK', 'CSS_VARIABLE', 'LANG_JS', 'NAME_PREFIX', 'ASSET_PREFIX',
  'SITES', 'SCOPE_PATH', 'DEINDENT_PLAIN', 'STYLE_BLOCK', 'OLD_KEYFRAMES', 'LIST_PROPS', 'MEMOIZE', 'LIST_MEMOS', 'LIST_READS', 'END'
])

/** The callbacks that a caller has supplied. */
// prettier-ignore
const Hook = numbered([
  'PRE_TRANSFORM', 'TRANSFORM', 'POST_TRANSFORM', 'GEN_DATA', 'TRANSFORM_CODE', 'DIRECTIVE',
  'IS_RESERVED_TAG', 'IS_UNARY_TAG', 'CAN_BE_LEFT_OPEN_TAG', 'IS_PRE_TAG', 'MUST_USE_PROP',
  'GET_TAG_NAMESPACE'
], bit)

/** The steps of the compiler that JS can run on an element of its own. */
// prettier-ignore
const BuiltIn = numbered([
  'CLASS', 'CLASS_DATA', 'STYLE', 'STYLE_DATA', 'INPUT_TYPES', 'MODEL', 'TEXT', 'HTML', 'ASSET_URLS'
])

/** The entries of the journal: edits of the tree, results, then questions, which end a batch. */
// prettier-ignore
const Op = numbered([
  'ELEMENT', 'CLONE', 'TEXT', 'TOKEN', 'SET_STRING', 'SET_FLAG', 'SET_END', 'SET_OPTIMIZABILITY',
  'SET_PARENT', 'INHERIT_PRE',
  'SET_CHILDREN', 'APPEND_CHILD', 'POP_CHILD', 'REMOVE_ATTR', 'FORGET_ATTR', 'ADD_RAW_ATTR', 'CLEAR_ATTRS',
  'ADD_PROP', 'SET_ATTR_VALUE', 'DROP_VALUE_PROPS', 'ADD_DIRECTIVE', 'ADD_HANDLER', 'ADD_CONDITION',
  'SET_SLOT', 'SET_MODEL', 'SET_WRAPPER',
  'DIAGNOSTIC', 'CORRECTION', 'ROOT', 'CODE', 'STATIC_CODE', 'MAPPINGS', 'BLOCK', 'BLOCK_END',
  'NAME', 'BINDINGS', 'IMPORT', 'MACRO_IMPORT', 'FAULT', 'SCRIPT_FACTS', 'SETUP_FUNCTION', 'TYPED_PROP',
  'ASSET_IMPORTS', 'SITE', 'SITE_EDGE', 'COPY', 'CONSTRUCT', 'EDIT', 'SYNTAX_FACTS',
  'BLOCK_TAG', 'COMPONENT_FACTS', 'PART_END', 'SCRIPT_END', 'MEMO', 'SURVEY', 'READ', 'COMMENT',
  'OUTLET', 'CHILD', 'CONTENT',
  'IS_SERVER', 'LOWER_CASE', 'PARSE_INT', 'IS_IDENTIFIER', 'CHECK_REGEXP', 'CHECK_BODY', 'CHECK_PARAMETERS',
  'READ_NODE', 'READ_TREE', 'READ_LAST_CHILD', 'READ_DIRECTIVE', 'READ_RAW_RANGE',
  'TRANSFORM', 'POST_TRANSFORM', 'GEN_DATA', 'TRANSFORM_CODE', 'WRAP', 'RUN_DIRECTIVE', 'TEST_TAG',
  'MUST_USE_PROP', 'GET_TAG_NAMESPACE', 'PROBE_STACK', 'FIND_MODULE', 'READ_MODULE', 'RECALL_EXPORTS',
  'NOTE_EXPORTS', 'LAY_OUT'
])

const Severity = numbered(['ERROR', 'TIP', 'CONSOLE', 'LIMIT', 'SYNTAX', 'LOSS'])

/** How a script binds a name, in the order in which a tag prefers them. */
// prettier-ignore
const Binding = numbered([
  'CONST', 'REACTIVE_CONST', 'LET', 'REF', 'MAYBE_REF', 'OTHER_SETUP', 'PROPS', 'DATA', 'OPTIONS'
])

/** What a module may hold besides JavaScript. An ambient one declares values without defining them. */
const Dialect = numbered(['TYPES', 'JSX', 'AMBIENT'], bit)

/** What decides whether a script can share a module with other code. src/script/code/facts.h explains them. */
const Fact = numbered(
  ['IS_INERT', 'IS_COMMON_JS', 'HAS_DEFAULT', 'CALLS_REQUIRE', 'CALLS_IMPORT', 'IS_STATELESS'],
  bit
)

/** The values of `lang` that we know. lib/core/languages.js has their traits. */
// prettier-ignore
const Language = numbered([
  'OTHER', 'HTML', 'PUG', 'JADE', 'JS', 'JSX', 'TS', 'TSX',
  'CSS', 'POSTCSS', 'PCSS', 'SCSS', 'SASS', 'LESS', 'STYL', 'STYLUS'
])

/** What a component's module is printed from. src/component/print.h explains them. */
const Piece = numbered(['TEXT', 'MAPPED_TEXT', 'SCRIPT', 'SCRIPT_END', 'RENDER'])

/** The places in render code that coverage counts. src/template/generate/sites.h explains them. */
const Site = numbered(['REGION', 'HANDLER', 'LISTENER', 'CONDITION'])

/** What `memoize` does with an element, or why it does nothing. lib/template/memo-marks.js explains them. */
// prettier-ignore
const Memo = numbered([
  'UNSEEN', 'BLOCK', 'COMPONENT',
  'SMALL', 'NO_DATA', 'SLOT_CONTENT', 'SVG', 'SETS_CONTENT', 'VUES_READING',
  'HOLDS_LOOP', 'HOLDS_COMPONENT', 'OUTLET', 'OBJECT',
  'FIELD', 'SCOPED_SLOT', 'DIRECTIVE', 'SELECT', 'SHOWN_STYLE', 'FROZEN',
  'FUNCTIONAL', 'HOOKS', 'TAKEN_NAME'
])

/** The nodes of a script's survey. src/script/survey/values.h explains them. */
// prettier-ignore
const Survey = numbered([
  'UNKNOWN', 'NAME', 'STRING', 'CONSTANT', 'MEMBER', 'ARRAY', 'OBJECT', 'ENTRY', 'SPREAD', 'CALL',
  'FUNCTION', 'LOCAL', 'RETURN', 'CLASS', 'DECORATOR', 'BASE',
  'IMPORT', 'EXPORT', 'EXPORT_ALL', 'ASSIGNMENT', 'END'
])

/** The syntax that the parser lists on request. src/js/constructs.h explains it. */
// prettier-ignore
const Construct = numbered([
  'FUNCTION', 'CONDITIONAL', 'LOGICAL', 'IF', 'STATEMENT', 'CLAUSE',
  'BLOCK', 'OPERAND', 'TEXT', 'LINK', 'CHAIN'
])

/** A set of these describes a construct. */
// prettier-ignore
const Trait = numbered([
  'HAS_BLOCK', 'IS_OUTERMOST', 'IS_CONTROLLED', 'IS_OPTIONAL', 'IS_CALL', 'IS_COMPUTED', 'HAS_ARGUMENTS',
  'FOLLOWS_MEMBER', 'IS_DELETED'
], bit)

/** A property that may be missing, or hold undefined, false or true. */
const Switch = numbered(['MISSING', 'UNDEFINED', 'FALSE', 'TRUE'])

/** The properties of AST nodes, by the type of their value. `foreign` stands for all that hooks add. */
// prettier-ignore
const FIELDS_BY_TYPE = /** @type {const} */ ({
  structure: [
    'type', 'tag', 'text', 'attrsList', 'attrsMap', 'rawAttrsMap', 'parent', 'children', 'start', 'end',
    'attrs', 'dynamicAttrs', 'props', 'events', 'nativeEvents', 'directives', 'model', 'ifConditions',
    'scopedSlots', 'wrapData', 'wrapListeners', 'ssrOptimizability', 'tokens', 'foreign'
  ],
  string: [
    'expression', 'ns', 'for', 'alias', 'iterator1', 'iterator2', 'if', 'elseif', 'key', 'ref', 'slotScope',
    'slotTarget', 'slotName', 'component', 'staticClass', 'classBinding', 'staticStyle', 'styleBinding'
  ],
  flag: [
    'isComment', 'forbidden', 'pre', 'plain', 'processed', 'else', 'once', 'refInFor', 'slotTargetDynamic',
    'inlineTemplate', 'hasBindings', 'static', 'staticRoot', 'staticInFor', 'staticProcessed',
    'onceProcessed', 'forProcessed', 'ifProcessed'
  ]
})
const FIELD_NAMES = [...FIELDS_BY_TYPE.structure, ...FIELDS_BY_TYPE.string, ...FIELDS_BY_TYPE.flag]
const Field = numbered(FIELD_NAMES)

// prettier-ignore
module.exports = {
  Limit, Outbox, Wire, Command, Status, Flag, Setting, Hook, BuiltIn, Op, Severity, Binding, Dialect, Fact,
  Language, Piece, Site, Memo, Survey, Construct, Trait, Switch, Field, FIELD_NAMES, FIELDS_BY_TYPE
}
