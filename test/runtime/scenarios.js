'use strict'
// Ways to mount and compile. Each gives the page, what to do on it, and a text that must then be shown or reported.

const data = () => ({ a: 'A' })
const mounting =
  (options, target = '#app') =>
  Vue =>
    new Vue({ data, ...options }).$mount(target)
const APP = '<div id="app"><i>{{ a }}</i></div>'

// Vue keeps a constructor on a component's options, so each mount needs new ones.
function mountFaultyChild(Vue) {
  const kid = { name: 'my-child', template: '<p :b="a +"><row v-for="i in 2"/></p>' }
  return mounting({ template: '<div><kid/></div>', components: { kid } })(Vue)
}

function mountTwiceAroundAnEdit(Vue, document) {
  mounting({ template: '#t' })(Vue)
  document.querySelector('#t').innerHTML = '<u>{{ a }}</u>'
  mounting({ template: '#t' }, '#second')(Vue)
}

function hydrate(Vue, document) {
  const served = document.querySelector('#app')
  return {
    kept:
      new Vue({ data, template: '<div id="app"><i>{{ a }}</i></div>' }).$mount(served, true).$el === served
  }
}

const configured = (config, act) => Vue => {
  Object.assign(Vue.config, config)
  act(Vue)
}

/** These work the same in development and in production. */
const RENDERING = [
  ['render before template', APP, mounting({ render: h => h('b', 'r'), template: '<p/>' }), '<b>r</b>'],
  ['render before an invalid template', APP, mounting({ render: h => h('b', 'r'), template: 5 }), '<b>r</b>'],
  ['a string before el', APP, mounting({ template: '<p>{{ a }}<b><i/></b></p>' }), '<p>A<b><i></i></b></p>'],
  [
    'the id of a script',
    `${APP}<script type="text/x-template" id="t"><p>{{ a }}</p></script>`,
    mounting({ template: '#t' }),
    '<p>A</p>'
  ],
  [
    'the id of a template',
    `${APP}<template id="t"><p>{{ a }}</p></template>`,
    mounting({ template: '#t' }),
    '<p>A</p>'
  ],
  [
    'an id, read once',
    `${APP}<br id="second"><div id="t"><p>{{ a }}</p></div>`,
    mountTwiceAroundAnEdit,
    '<p>A</p><p>A</p>'
  ],
  [
    'an id that was empty, read again',
    `${APP}<br id="second"><div id="t"></div>`,
    mountTwiceAroundAnEdit,
    '<u>A</u>'
  ],
  [
    'an element',
    `${APP}<div id="t"><p>{{ a }}</p></div>`,
    (Vue, document) => mounting({ template: document.querySelector('#t') })(Vue),
    '<p>A</p>'
  ],
  ['the outer HTML of a selector', APP, mounting({}), '<div id="app"><i>A</i></div>'],
  [
    'the outer HTML of the option el',
    APP,
    (Vue, document) => new Vue({ data, el: document.body.firstChild }),
    '<i>A</i>'
  ],
  ['an empty template, which falls to el', APP, mounting({ template: '' }), '<i>A</i>'],
  ['SVG', '<svg id="app"><text :x="1">{{ a }}</text></svg>', mounting({}), '<text x="1">A</text>'],
  [
    'no target',
    '',
    (Vue, document) => document.body.append(mounting({ template: '<p>{{ a }}</p>' }, null)(Vue).$el),
    '<p>A</p>'
  ],
  [
    'a child component',
    APP,
    Vue => mounting({ template: '<p><kid/></p>', components: { kid: { template: '<b>k</b>' } } })(Vue),
    '<p><b>k</b></p>'
  ],
  [
    'delimiters',
    APP,
    mounting({ template: '<p>[[ a ]]{{ a }}</p>', delimiters: ['[[', ']]'] }),
    '<p>A{{ a }}</p>'
  ],
  ['comments', APP, mounting({ template: '<p><!--c--></p>', comments: true }), '<p><!--c--></p>'],
  ['no comments', APP, mounting({ template: '<p><!--c--></p>' }), '<p></p>'],
  [
    'an escaped line break',
    APP,
    mounting({ template: '<a href="a&#10;b" title="a&#10;b"/>' }),
    'href="a&amp;#10;b"'
  ],
  ['hydration', '<div id="app"><i>A</i></div>', hydrate, '"kept":true'],
  [
    'Vue.compile',
    APP,
    Vue => mounting(Vue.compile('<p>{{ a }}<b><i/></b></p>'))(Vue),
    '<p>A<b><i></i></b></p>'
  ],
  [
    'the cache',
    APP,
    Vue => ({ shared: mounting({ template: '<p/>' })(Vue).$options.render === Vue.compile('<p/>').render }),
    '"shared":true'
  ]
]

/** These report in development only. */
const REPORTING = [
  ['no such target', '', mounting({}), 'Cannot find element: #app'],
  ['no such template', APP, mounting({ template: '#t' }), 'Template element not found or is empty: #t'],
  ['an invalid template', APP, mounting({ template: {} }), 'invalid template option:[object Object]'],
  ['neither template nor target', '', mounting({}, null), 'Failed to mount component'],
  ['<body>', APP, mounting({ template: '<p/>' }, 'body'), 'Do not mount Vue to <html> or <body>'],
  ['<html>', APP, mounting({ render: h => h('p') }, 'html'), 'Do not mount Vue to <html> or <body>'],
  ['an error, with its frame', APP, mounting({ template: '\n<div>\n  <b>\n</div>' }), '^^^'],
  ['the trace of an error and a tip', APP, mountFaultyChild, '---> <MyChild>'],
  [
    'a warning that is not among the errors',
    APP,
    mounting({ template: '<p v-on.stop="{}"/>' }),
    'does not support modifiers'
  ],
  [
    'Vue.compile with an error',
    '',
    Vue => void Vue.compile('<div><b></div>'),
    '- tag <b> has no matching end tag.'
  ],
  [
    'v-model on an element that is no control',
    APP,
    mounting({ template: '<div v-model="a"/>' }),
    'v-model is not supported on this element type'
  ],
  ['a tip', '', Vue => void Vue.compile('<p><row v-for="i in 2"/></p>'), '[Vue tip]'],
  ['performance marks', APP, configured({ performance: true }, mounting({})), 'vue <Root> compile']
]

module.exports = { APP, RENDERING, REPORTING, configured, mountFaultyChild, mounting }
