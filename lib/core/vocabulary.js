'use strict'
// The names that Vue 2 treats specially. `npm run generate` makes C tables of them.

/** @param {string} list */
const words = list => list.trim().split(/\s+/)

/** Names that count only as spelled here. */
const TAGS = {
  HTML: words(`
    a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite
    code col colgroup content data datalist dd del details dfn dialog div dl dt element em embed
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img
    input ins kbd label legend li link main map mark menu menuitem meta meter nav noscript object ol
    optgroup option output p param picture pre progress q rp rt rtc ruby s samp script section select
    shadow small source span strong style sub summary sup table tbody td template textarea tfoot th
    thead time title tr track u ul var video wbr`),
  VOID: words(`
    area base br col embed frame hr img input isindex keygen link meta param source track wbr`),
  OPTIONAL_END: words('colgroup dd dt li options p source td tfoot th thead tr'),
  CLOSES_P: words(`
    address article aside base blockquote body caption col colgroup dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li menuitem meta
    optgroup option param rp rt source style summary tbody td tfoot th thead title tr track`),
  HAS_VALUE: words('input option progress select textarea')
}

/** Names that count in any case. */
const CASELESS_TAGS = {
  SVG: words(`
    animate circle clippath cursor defs desc ellipse filter font-face foreignobject g glyph image line
    marker mask missing-glyph path pattern polygon polyline rect svg switch symbol text textpath tspan
    use view`),
  RAW_TEXT: words('script style textarea'),
  SKIPS_NEWLINE: words('pre textarea'),
  BUILT_IN: words('component slot'),
  BLOCK: words('script style template')
}

/** How the server renderer writes an attribute. */
const SSR_ATTRIBUTES = {
  RENDERABLE: words(`
    GET POST accept accept-charset accesskey action align alt async autocomplete autofocus autoplay
    autosave bgcolor border buffered challenge charset checked cite class code codebase color cols
    colspan content contenteditable contextmenu controls coords data datetime default defer dir dirname
    disabled download draggable dropzone email enctype file for form formaction headers height hidden
    high href hreflang http-equiv icon id ismap itemprop keytype kind label lang language list loop low
    manifest max maxlength media method min multiple muted name novalidate open optimum password pattern
    ping placeholder poster preload radiogroup readonly rel required reversed rows rowspan sandbox scope
    scoped seamless selected shape size sizes span spellcheck src srcdoc srclang srcset start step style
    summary tabindex target text title type usemap value width wrap`),
  BOOLEAN: words(`
    allowfullscreen async autofocus autoplay checked compact controls declare default defaultchecked
    defaultmuted defaultselected defer disabled enabled formnovalidate hidden indeterminate inert ismap
    itemscope loop multiple muted nohref noresize noshade novalidate nowrap open pauseonexit readonly
    required reversed scoped seamless selected sortable truespeed typemustmatch visible`),
  ENUMERATED: words('contenteditable draggable spellcheck')
}

/** The free names that render code does not read from the instance. */
const RENDER_GLOBALS = words(`
  Array BigInt Boolean Date Infinity Intl JSON Map Math NaN Number Object RegExp Set String decodeURI
  decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt require undefined`)

module.exports = { words, TAGS, CASELESS_TAGS, RENDER_GLOBALS, SSR_ATTRIBUTES }
