'use strict'
// Seeded scripts that export `run`, with each construct that coverage counts, and only some of them reached.

function expression(random, types, depth) {
  const inner = () => expression(random, types, depth + 1)
  if (depth > 2) return random.pick(['n', '0', '1', `(n${types ? ' as number' : ''})`])
  return random.pick([
    () => 'n',
    () => `(${inner()} ? ${inner()} : ${inner()})`,
    () => `(${inner()} ${random.pick(['&&', '||', '??'])} ${inner()})`,
    () => `[${inner()}].map(x => x + ${inner()})[0]`,
    () => `(function (a${types ? ': number' : ''} = ${inner()}) { return a })(${random.pick(['', 'n'])})`,
    () => `Object(n)?.size`
  ])()
}

function statements(random, types, depth = 0) {
  const value = () => expression(random, types, 1)
  const block = () => statements(random, types, depth + 1).map(line => `  ${line}`)
  const simple = [() => [`n = Number(${value()}) || 0`], () => [`if (${value()}) n++`]]
  const nested = [
    () => [`if (${value()}) {`, ...block(), '}'],
    () => [
      `if (${value()}) {`,
      ...block(),
      `} else if (${value()}) {`,
      ...block(),
      '} else {',
      ...block(),
      '}'
    ],
    () => ['switch (n) {', 'case 0:', ...block(), '  break', 'case 1:', 'default:', ...block(), '}'],
    () => [`for (const each of ${random.pick(['[]', '[1, 2]'])}) {`, ...block(), '}'],
    () => ['try {', ...block(), '} catch (error) {', ...block(), '}'],
    () => ['void class {', `  field = ${value()}`, '  method() {', ...block(), '  }', '}'],
    () => [`if (${value()}) return n`]
  ]
  return random.list(1, 3, () => random.pick(depth > 1 ? simple : [...simple, ...nested])()).flat()
}

const generateScript = (random, types) =>
  [
    "import { sep } from 'path'",
    ...(types ? ['interface Shape { size: number }', 'enum Size { Small }'] : []),
    'const top = sep',
    ...['run', 'unused'].flatMap(name => [
      `export function ${name}(n${types ? ': any' : ''}) {`,
      ...statements(random, types).map(line => `  ${line}`),
      '}'
    ]),
    'export default { name: top, data() { return {} } }'
  ].join('\n')

module.exports = { generateScript }
