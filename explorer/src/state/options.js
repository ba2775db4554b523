// The compiler's options, as the controls and the links have them. A link leaves none out.

export const DEFAULT_OPTIONS = {
  corrections: 'not set',
  whitespace: 'condense',
  comments: false,
  optimize: true,
  decodeNewlines: false,
  production: false,
  openDelimiter: '{{',
  closeDelimiter: '}}',
  vueVersion: '2.7.16'
}

/** @type {Record<string, string[] | undefined>} */
export const CHOICES = {
  corrections: ['not set', 'true', 'false'],
  whitespace: ['condense', 'preserve', 'drop'],
  vueVersion: ['2.7.16', ...Array.from({ length: 15 }, (_, index) => `2.6.${14 - index}`)]
}

/** The tabs of each panel. The first is open at the start. */
export const VIEWS = [
  ['parsed', 'static', 'memoize', 'preview'],
  ['with', 'module', 'server', 'script', 'css', 'corrections']
]
export const DEFAULT_VIEWS = VIEWS.map(([first]) => first)

/**
 * @param {import('../types').Options} options
 * @returns {import('vue-template-compiler-native/browser-sfc').RangedOptions}
 */
export function compilerOptionsOf(options) {
  const { corrections, whitespace, comments, optimize, decodeNewlines, vueVersion } = options
  const [open, close] = [options.openDelimiter || '{{', options.closeDelimiter || '}}']
  return {
    outputSourceRange: true,
    corrections: corrections === 'not set' ? undefined : corrections === 'true',
    comments,
    optimize,
    vueVersion,
    shouldDecodeNewlines: decodeNewlines,
    shouldDecodeNewlinesForHref: decodeNewlines,
    ...(whitespace === 'drop'
      ? { preserveWhitespace: false }
      : { whitespace: whitespace === 'condense' ? 'condense' : 'preserve' }),
    // Vue reads any given delimiters, even the usual ones, by a slightly different rule.
    ...((open !== '{{' || close !== '}}') && { delimiters: [open, close] })
  }
}
