'use strict'
// Breaks a source text the way a slip of the hand or a bad merge does.

const FRAGMENTS = [
  ...'<>/="\'`{}[]()|&;:.@#-!\\ \n\r\t\0\u2028\ud83d',
  '</',
  '/>',
  '<!--',
  '-->',
  '<![',
  ']>',
  '{{',
  '}}',
  '<p>',
  '</p>',
  '<div',
  '</div>',
  '<pre>',
  '<textarea>',
  '<script>',
  '</script',
  '<template>',
  '</template>',
  ' v-pre',
  ' v-else',
  ' v-once',
  ' :[',
  '&#'
]

const MUTATIONS = [
  (random, head, tail) => head + random.pick(FRAGMENTS) + tail,
  (random, head, tail) => head + random.pick(FRAGMENTS) + tail.slice(1),
  (random, head, tail) => head + tail.slice(1),
  (random, head, tail) => head + tail.slice(random.between(2, 20)),
  (random, head, tail) => head + tail.replace(/[<>"'=/]/, ''),
  (random, head, tail) => head + tail.slice(0, random.between(1, 30)) + tail,
  (random, head, tail) => head + tail.slice(0, 8).toUpperCase() + tail.slice(8),
  (random, head, tail) => (head + tail).replace(/\r?\n/g, '\r\n'),
  (random, head, tail) => random.pick([head, head, tail, tail + head])
]

function mutate(random, source) {
  for (let left = random.between(1, 4); left > 0; left--) {
    const at = random.below(source.length + 1)
    source = random.pick(MUTATIONS)(random, source.slice(0, at), source.slice(at))
  }
  return source
}

module.exports = { mutate }
