'use strict'

const { parseComponent } = require('../../..')

function contents({ template, script, styles, customBlocks }) {
  return [template, script, ...styles, ...customBlocks].filter(Boolean).map(block => block.content)
}

test.each([
  [
    'the common indentation goes',
    '<template>\n  <p>\n    a\n  </p>\n</template>',
    {},
    ['\n<p>\n  a\n</p>\n']
  ],
  ['tabs too, and CRLF becomes LF', '<style>\r\n\ta\r\n\t\tb\r\n</style>', {}, ['\na\n\tb\n']],
  ['a later line may have less', '<style>\n    a\n \n  b\n</style>', {}, ['\n  a\n\nb\n']],
  ['or none, which keeps all but CR', '<style>\n  a\r\nb\n</style>', {}, ['\n  a\nb\n']],
  ['blank lines alone are emptied', '<style> \n\t \n</style>', {}, ['\n\n']],
  ['an unindented first line keeps all', '<style>\na\n  b\n</style>', {}, ['\na\n  b\n']],
  ['JavaScript and TypeScript are spared', '<script lang="tsx">\n  a\n</script>', {}, ['\n  a\n']],
  ['other languages are not', '<script lang="coffee">\n  a\n</script>', {}, ['\na\n']],
  ['true takes in scripts', '<script>\n  a\n</script>', { deindent: true }, ['\na\n']],
  ['false spares everything', '<style>\n  a\n</style>', { deindent: false }, ['\n  a\n']]
])('deindent: %s', (_, source, options, expected) => {
  expect(contents(parseComponent(source, options))).toEqual(expected)
})

test.each([
  [
    'line keeps line numbers, with comments in a script',
    '\n<template>a</template>\n<script>b</script>\n<style>c</style>',
    { pad: 'line' },
    ['a', '//\n//\nb', '\n\n\nc']
  ],
  ['true means line', '\r\n\r\n<docs>a</docs>', { pad: true }, ['\n\na']],
  ['a script with a lang gets empty lines', '\n\n<script lang="ts">a</script>', { pad: 'line' }, ['\n\na']],
  [
    'space keeps offsets and line breaks',
    '<!--😀-->\r\n<style>a</style>',
    { pad: 'space' },
    ['         \r\n       a']
  ]
])('pad: %s', (_, source, options, expected) => {
  expect(contents(parseComponent(source, options))).toEqual(expected)
})
