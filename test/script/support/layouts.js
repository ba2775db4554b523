'use strict'
// Projects in which several files could answer to one request.

const COMPONENT = 'src/views/App.vue'
const ENDINGS = ['.ts', '.tsx', '.d.ts', '.web.ts', '/index.ts', '/index.d.ts']

// For each request, the places where some setting makes TypeScript look.
const STEMS = {
  './t': ['src/views/t', 'generated/views/t'],
  './t.js': ['src/views/t', 'generated/views/t'],
  '..': ['src'],
  '@/t': ['src/t', 'generated/t', 'src/mine'],
  '#t': ['src/t', 'src/mine'],
  lib: [
    'src/mine',
    'src/lib',
    'node_modules/lib',
    'node_modules/lib/dist/main',
    'node_modules/lib/source',
    'node_modules/@types/lib',
    'src/node_modules/lib'
  ],
  'lib/t': [
    'src/mine/t',
    'src/lib/t',
    'node_modules/lib/t',
    'node_modules/lib/dist/t',
    'node_modules/lib/source',
    'node_modules/@types/lib/t'
  ]
}

const some = (random, fields) =>
  Object.fromEntries(random.shuffled(Object.entries(fields)).filter(() => random.chance(0.45)))

/** The text of a module, whose one prop says where it is. */
const moduleAt = name => `export interface P { ${JSON.stringify(name)}?: 1 }`

/** @param {string} up the way from the config to the project */
function optionsFrom(random, up) {
  const paths = some(random, {
    '@/*': random.shuffled([`${up}/src/*`, `${up}/generated/*`]),
    '@/t': [`${up}/src/mine`],
    lib: [`${up}/src/mine`],
    '*': [`${up}/src/*`]
  })
  const [module, moduleResolution] = random.pick([
    ['esnext', 'bundler'],
    ['esnext', 'node'],
    ['nodenext', 'nodenext']
  ])
  return {
    module,
    moduleResolution,
    ...some(random, {
      rootDirs: [`${up}/src`, `${up}/generated`],
      moduleSuffixes: ['.web', ''],
      customConditions: ['source']
    }),
    ...random.pick([{ paths }, { paths, baseUrl: '.' }, { baseUrl: `${up}/src` }])
  }
}

/** `config` is the one that includes the component. */
function configs(random) {
  const own = up => ({ compilerOptions: optionsFrom(random, up) })
  const server = { ...own('.'), ...random.pick([{ include: ['server'] }, { exclude: ['src'] }]) }
  const referring = path => ({
    files: [],
    references: random.shuffled([{ path }, { path: './tsconfig.node.json' }])
  })
  const app = random.pick([{ include: ['src/**/*.vue'] }, { include: ['src'] }, { files: [COMPONENT] }])
  return random.pick([
    { config: 'tsconfig.json', files: { 'tsconfig.json': own('.') } },
    { config: 'src/tsconfig.json', files: { 'tsconfig.json': own('.'), 'src/tsconfig.json': own('..') } },
    { config: 'tsconfig.json', files: { 'tsconfig.json': { ...own('.'), extends: './gone.json' } } },
    {
      config: 'tsconfig.json',
      files: { 'tsconfig.json': { extends: './config/base' }, 'config/base.json': own('..') }
    },
    {
      config: 'tsconfig.json',
      files: {
        'tsconfig.json': { extends: 'base/tsconfig.json' },
        'node_modules/base/tsconfig.json': own('../..')
      }
    },
    {
      config: 'app.json',
      files: {
        'tsconfig.json': referring('./app.json'),
        'tsconfig.node.json': server,
        'app.json': { ...own('.'), ...app }
      }
    },
    {
      config: 'config/tsconfig.json',
      files: {
        'tsconfig.json': referring('./config'),
        'tsconfig.node.json': server,
        'config/tsconfig.json': { ...own('..'), include: ['../src'] }
      }
    }
  ])
}

function manifests(random) {
  const target = name =>
    some(random, {
      source: './source.ts',
      types: `./dist/${name}.d.ts`,
      import: `./dist/${name}.js`,
      require: './t.js'
    })
  return {
    'package.json': {
      imports: { '#t': random.pick(['./src/t.js', './src/mine.ts']) },
      ...some(random, { type: 'module' })
    },
    'node_modules/lib/package.json': some(random, {
      main: 'dist/main.js',
      types: random.pick(['source.ts', 'dist/main.d.ts']),
      typesVersions: { [random.pick(['*', '<3'])]: { '*': ['dist/*'] } },
      exports: { '.': target('main'), './t': target('t') }
    })
  }
}

/** `candidates` are the modules that might be there. */
function generateLayout(random) {
  const request = random.pick(Object.keys(STEMS))
  const candidates = STEMS[request].flatMap(stem => ENDINGS.map(ending => stem + ending))
  const { config, files: configFiles } = configs(random)
  const files = {}
  for (const [name, value] of Object.entries({ ...configFiles, ...manifests(random) }))
    files[name] = (random.chance(0.2) ? '\ufeff' : '') + JSON.stringify(value)
  for (const name of candidates) if (random.chance(0.4)) files[name] = moduleAt(name)
  return { request, config, files, candidates }
}

module.exports = { COMPONENT, generateLayout, moduleAt }
