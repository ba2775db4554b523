'use strict'
// What a hook may do to an AST. Every edit leaves a well-formed tree.

const isElement = node => node.type === 1

function createElement(tag, parent, attrsList = []) {
  const attrsMap = Object.fromEntries(attrsList.map(({ name, value }) => [name, value]))
  return { type: 1, tag, attrsList, attrsMap, rawAttrsMap: {}, parent, children: [] }
}

function append(el, list, item) {
  ;(el[list] ??= []).push(item)
  el.plain = false
}

const RAW_ATTRIBUTES = [
  ['title', 'raw'],
  [':id', 'raw | f'],
  ['@click.stop', 'raw'],
  ['class', 'raw'],
  ['v-once', ''],
  ['v-show', 'raw'],
  ['v-focus', '']
]

/** Edits of an element's own fields. */
const FIELD_EDITS = {
  rename: (el, random) =>
    (el.tag = random.pick(['div', 'section', 'my-list', 'template', 'slot', 'pre', 'input'])),
  annotate: (el, random) => (el.note = random.pick(['text', 0, null, { nested: [1] }])),
  addRawAttribute(el, random) {
    const [name, value] = random.pick(RAW_ATTRIBUTES)
    el.attrsList.push({ name, value })
    el.attrsMap[name] = value
  },
  removeRawAttribute(el) {
    const removed = el.attrsList.pop()
    if (removed) delete el.attrsMap[removed.name]
  },
  addAttribute: el => append(el, 'attrs', { name: 'data-hook', value: '"é\u2028"' }),
  rewriteAttributes: el => el.attrs?.forEach(attr => (attr.value = `require(${attr.value})`)),
  removeAttributes: el => delete el.attrs,
  addProperty: el => append(el, 'props', { name: 'textContent', value: '_s(hooked)' }),
  addDirective: el =>
    append(el, 'directives', { name: 'added', rawName: 'v-added', value: 'x', modifiers: { m: true } }),
  addHandler(el, random) {
    ;(el.events ??= {})[random.pick(['click', 'hooked', '3'])] = {
      value: 'hooked()',
      modifiers: { enter: true }
    }
    el.plain = false
  },
  setClass: el => Object.assign(el, { staticClass: '"hooked"', plain: false }),
  setStyle: el => Object.assign(el, { styleBinding: 'hooked', plain: false }),
  setKey: el => Object.assign(el, { key: 'hooked', plain: false }),
  togglePlain: el => (el.plain = !el.plain),
  wrapData: el => (el.wrapData = code => `wrapData(${code})`),
  wrapListeners: el => (el.wrapListeners = code => `wrapListeners(${code})`),
  rewriteText(el) {
    const child = el.children.find(node => !isElement(node))
    if (child?.type === 2) child.expression = `hooked(${child.expression})`
    else if (child) child.text += '!'
  }
}

/** Edits of the shape of the tree at and below an element. */
const SHAPE_EDITS = {
  appendText: el => el.children.push({ type: 3, text: 'appended' }),
  prependElement: el => el.children.unshift(Object.assign(createElement('hr', el), { plain: true })),
  removeChild: (el, random) => el.children.splice(random.below(el.children.length), 1),
  reverseChildren: el => el.children.reverse(),
  replaceChildren: el =>
    (el.children = [{ type: 2, expression: '_s(x)', tokens: [{ '@binding': 'x' }], text: '{{x}}' }]),
  wrapChildren(el) {
    const wrapper = Object.assign(createElement('span', el), { plain: true, children: el.children })
    for (const child of wrapper.children.filter(isElement)) child.parent = wrapper
    el.children = [wrapper]
  },
  addCondition(el) {
    // The parser would add the element to its own chain a second time.
    if (el.ifConditions || el.attrsMap['v-if']) return
    Object.assign(el, { if: 'hooked', ifConditions: [{ exp: 'hooked', block: el }] })
  },
  removeCondition(el) {
    delete el.if
    delete el.ifConditions
  },
  addLoop: el => Object.assign(el, { for: 'hooked', alias: 'h' }),
  setOnce: el => (el.once = true)
}

function descendant(el, random) {
  const below = [...el.children.filter(isElement), ...Object.values(el.scopedSlots ?? {})]
  const child = random.pick(below)
  return child && random.chance(0.4) ? descendant(child, random) ?? child : child
}

const TARGETS = [
  [6, ['self', el => el]],
  [2, ['descendant', descendant]],
  [1, ['parent', el => el.parent]],
  [1, ['grandparent', el => el.parent?.parent]],
  [
    2,
    [
      'sibling',
      (el, random) =>
        random.pick((el.parent?.children ?? []).filter(node => isElement(node) && node !== el).slice(-2))
    ]
  ]
]

/**
 * Makes one random edit near `el`, and says which. While code is being generated, the lists that the
 * generator is walking keep their shape: only `el` and what is below it may be reshaped.
 */
function editNear(el, random, { generating }) {
  const [where, find] = random.weighted(TARGETS)
  const target = find(el, random)
  if (!target) return `no ${where}`
  const mayReshape = !generating || where === 'self' || where === 'descendant'
  const [name, edit] = random.pick(
    Object.entries(mayReshape && random.chance(0.4) ? SHAPE_EDITS : FIELD_EDITS)
  )
  edit(target, random)
  return `${name} on ${where}`
}

module.exports = { createElement, editNear }
