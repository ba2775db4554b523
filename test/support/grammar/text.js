'use strict'
// What stands between tags: words, whitespace, entities, interpolation, comments and declarations.

const { filtered } = require('./expressions')

const WORDS = [
  'text',
  'two words',
  'a  b',
  'line\nbreak',
  'line\r\nbreak',
  '文本',
  'é',
  '😀',
  '\ud800',
  '\udc00',
  '\u2028',
  '\u2029',
  '"',
  "'",
  '\\',
  '\\n',
  '`',
  '\0',
  '\b',
  '\x1f',
  '\x7f',
  '<',
  '< b',
  '<3',
  '<<',
  '</',
  '</ a>',
  '<文本',
  '<>',
  '<?x?>',
  '>',
  '{',
  '}',
  '{{',
  '}}',
  '{{}}',
  '{{ }}',
  '$&',
  ']]>',
  '-->',
  'a long run of plain words, past any vector width'
]

const SPACES = [
  ' ',
  ' ',
  '  ',
  '\n',
  '\n  ',
  '\r\n  ',
  '\r',
  '\t',
  '\f',
  '\v',
  '\u00a0',
  '\u2028',
  '\u3000',
  '\ufeff',
  '\u180e',
  '\u200b',
  '\u0085'
]

const ENTITIES = [
  '&amp;',
  '&lt;',
  '&gt;',
  '&quot;',
  '&apos;',
  '&nbsp;',
  '&copy;',
  '&copy',
  '&copy=',
  '&copyx',
  '&AMP',
  '&ampx;',
  '&not',
  '&notin;',
  '&notit;',
  '&NotEqualTilde;',
  '&fjlig;',
  '&Afr;',
  '&CounterClockwiseContourIntegral;',
  '&frac12',
  '&hellip',
  '&NewLine;',
  '&Tab;',
  '&unknown;',
  '&',
  '&;',
  '&#',
  '&#;',
  '&#x;',
  '&#9;',
  '&#10;',
  '&#13;',
  '&#32;',
  '&#39;',
  '&#65',
  '&#x41;',
  '&#X41g',
  '&#0;',
  '&#128;',
  '&#x81;',
  '&#x9F;',
  '&#xD800;',
  '&#xFFFF;',
  '&#x1F600;',
  '&#x110000;',
  '&#x2028;',
  '&#99999999999999999999;',
  '&#000065;',
  '&amp;lt;',
  '&#123;&#123;a&#125;&#125;'
]

const MARKUP = [
  '<!-- note -->',
  '<!---->',
  '<!-->',
  '<!--->',
  '<!-- -->',
  '<!-- <b>{{ a }}</b> & "q" -->',
  '<!--\u2028\n-->',
  '<!--[if IE]><p>old</p><![endif]-->',
  '<![if !IE]>',
  '<![endif]>',
  '<![CDATA[ a < b ]]>',
  '<!DOCTYPE html>',
  '<!doctype html>',
  '<!DOCTYPE>',
  '<!x>',
  '</br>',
  '</BR>',
  '</p>',
  '</P>',
  '</span>',
  '</div junk>',
  '</nope>'
]

const space = random => random.pick(SPACES)
const markup = random => random.pick(MARKUP)

function interpolation(random, [open, close]) {
  const padding = random.pick([' ', ' ', ' ', '', '\n', '\r\n', '\r', '\u2028'])
  return open + padding + filtered(random) + padding + close
}

function text(random, delimiters) {
  const pieces = [
    [4, () => random.pick(WORDS)],
    [3, () => space(random)],
    [2, () => random.pick(ENTITIES)],
    [3, () => interpolation(random, delimiters)]
  ]
  return random.list(1, 4, () => random.weighted(pieces)()).join('')
}

module.exports = { markup, space, text }
