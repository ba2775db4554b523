'use strict'
// Mounts a template among components that do to their slots what libraries do, and tells all that can be seen of it.

const { compileComponent } = require('../../../../compiler-sfc')
const { run } = require('../../support/run')

const HELPER = 'vue-template-compiler-native/memoize-runtime'

/** @param {object} [helper] without one, the template is not memoized */
function optionsOf(template, Vue, helper) {
  const options = { isProduction: true, vueVersion: Vue.version, memoize: Boolean(helper) }
  const { code, errors } = compileComponent(`<template>${template}</template>`, options)
  expect(errors).toEqual([])
  return run(code, { [HELPER]: helper }).default
}

const elementsIn = (vnodes = []) =>
  vnodes.flatMap(vnode => (vnode.tag ? [vnode, ...elementsIn(vnode.children)] : []))

function componentsFor(world) {
  const hooks = name => ({
    created() {
      world.instances.push(this)
      world.log.push(`created ${name}`)
    },
    mounted: () => world.log.push(`mounted ${name}`),
    activated: () => world.log.push(`activated ${name}`),
    updated: () => world.renders++,
    destroyed() {
      world.instances.splice(world.instances.indexOf(this), 1)
      world.log.push(`destroyed ${name}`)
    }
  })
  const own = () => ({ phase: 0 })
  const copy = (h, vnode) =>
    vnode.componentOptions
      ? h(
          vnode.componentOptions.Ctor,
          { ...vnode.data, props: vnode.componentOptions.propsData },
          vnode.componentOptions.children
        )
      : vnode
  // prettier-ignore
  const all = {
    'my-box': { props: ['caption'], render(h) { return h('div', { on: { click: () => this.$emit('poke') } }, [this.caption, this.$slots.default]) } },
    'my-toggle': { data: own, render(h) { return h('div', this.phase % 2 ? [] : this.$slots.default) } },
    'my-pair': { props: ['swapped'], render(h) { const { a, b } = this.$slots; return h('div', this.swapped ? [b, a] : [a, b]) } },
    'my-proxy': { inheritAttrs: false, render(h) { return h('p', { attrs: { ...this.$attrs }, on: { ...this.$listeners } }, this.$slots.default) } },
    'my-reader': { props: ['source'], render(h) { return h('div', [this.source.added, this.$slots.default]) } },
    'my-peeker': { render(h) { return h('div', [world.forces, this.$slots.default]) } },
    'my-painter': {
      data: own,
      render(h) {
        for (const { data } of elementsIn(this.$slots.default)) if (data) data.staticClass = `phase${this.phase}`
        return h('div', this.$slots.default)
      }
    },
    'my-copier': { render(h) { return h('div', (this.$slots.default ?? []).map(vnode => copy(h, vnode))) } },
    'my-counter': { props: ['value'], render(h) { return h('div', { on: { reset: () => this.$emit('input', this.value + 1) } }, [this.value, this.$slots.default]) } },
    'my-spoiler': { props: ['level'], data: own, watch: { phase() { this.level++ } }, render(h) { return h('div', [this.level, this.$slots.default]) } },
    'my-list': { props: ['items'], render(h) { return h('div', this.items.map((item, index) => h('div', { key: item.id }, this.$scopedSlots.default({ item, index })))) } }
  }
  return {
    ...Object.fromEntries(
      Object.entries(all).map(([name, options]) => [name, { ...options, ...hooks(name) }])
    ),
    'my-function': {
      functional: true,
      render: (h, { parent, data, children }) => h('p', data, [parent.two, children])
    },
    'my-late': resolve => (world.arrive = () => resolve(all['my-box']))
  }
}

function stepsFor(vm, world, random) {
  const item = () => random.pick(vm.items) ?? {}
  const stateful = () => random.pick(world.instances.filter(one => 'phase' in one.$data)) ?? {}
  const fields = () => [...vm.$el.querySelectorAll('input, select')]
  return {
    one: () => vm.one++,
    two: () => vm.two++,
    idle: () => vm.idle++,
    flag: () => (vm.flag = !vm.flag),
    marks: () => (vm.marks.dim = !vm.marks.dim),
    look: () => vm.$set(vm.look, random.pick(['left', 'right']), `${world.serial++}px`),
    bag: () => vm.bag.lang++,
    unwatched: () => world.unwatched++,
    loose: () => (vm.loose.added = world.serial++),
    listener: (number = world.serial++) => (vm.chosenListener = () => vm.heard('chosen', number)),
    force: () => (world.forces++, vm.$forceUpdate()),
    forceChild: () => random.pick(world.instances)?.$forceUpdate(),
    arrive: () => world.arrive(),
    count: () => item().count++,
    isOn: (one = item()) => (one.isOn = !one.isOn),
    insert: () => vm.items.length < 4 && vm.items.splice(random.below(3), 0, world.newItem()),
    remove: () => vm.items.splice(random.below(3), 1),
    reverse: () => vm.items.reverse(),
    copy: () => (vm.items = vm.items.map(one => ({ ...one, serial: world.serial++ }))),
    phase: () => stateful().phase++,
    model: () => random.pick([...vm.$el.querySelectorAll('div')])?.dispatchEvent(new Event('reset')),
    type(field = random.pick(fields())) {
      if (field?.type === 'checkbox') field.click()
      else if (field?.tagName === 'SELECT') field.selectedIndex = 1 - field.selectedIndex
      else if (field) Object.assign(field, { value: `w${world.serial++}` }).dispatchEvent(new Event('input'))
    }
  }
}

function mount(Vue, options, world) {
  const log = (...what) => world.log.push(what.join(' '))
  const spy = hook => [hook, (element, { value }) => log(hook, value, element.textContent)]
  const app = new Vue({
    ...options,
    render(h) {
      return options.render.call(this, h, this.idle)
    },
    components: componentsFor(world),
    directives: {
      spy: Object.fromEntries(['bind', 'inserted', 'update', 'componentUpdated', 'unbind'].map(spy))
    },
    data: () => ({
      one: 0,
      two: 0,
      idle: 0,
      word: 'w',
      flag: true,
      none: undefined,
      marks: { dim: false },
      look: {},
      bag: { lang: 0 },
      loose: {},
      chosenListener: () => log('first'),
      items: [world.newItem(), world.newItem()]
    }),
    methods: {
      heard: (...what) => log('heard', ...what),
      seen: (place, value) => (world.evaluated.push(place), value),
      unwatched: () => world.unwatched
    }
  })
  return app.$mount(document.body.appendChild(document.createElement('div')))
}

/** @returns {Promise<{ views: object[], renders: number }>} a view after each of some seeded steps */
async function play(Vue, options, random, length = 25) {
  const world = {
    log: [],
    evaluated: [],
    instances: [],
    serial: 0,
    unwatched: 0,
    forces: 0,
    renders: 0,
    arrive() {}
  }
  world.newItem = (id = world.serial++) => ({ id, serial: id, count: 0, isOn: id % 2 === 0 })
  Object.assign(Vue.config, {
    silent: true,
    warnHandler: null,
    errorHandler: error => world.log.push(error.message)
  })
  const vm = mount(Vue, options, world)
  const steps = stepsFor(vm, world, random)
  const numbers = new Map()
  const numberOf = thing => numbers.get(thing) ?? numbers.set(thing, numbers.size).get(thing)
  const views = []
  while (views.length < length) {
    const taken = random.list(1, random.pick([1, 1, 3]), () =>
      random.pick([...Object.keys(steps), 'idle', 'idle', 'phase'])
    )
    for (const name of taken) steps[name]()
    for (let left = 3; left--; ) await Vue.nextTick()
    const elements = [...vm.$el.querySelectorAll('*')]
    const hooks = world.log.splice(0).sort()
    for (const element of elements) element.dispatchEvent(new Event('click'))
    views.push({
      taken,
      html: vm.$el.outerHTML,
      hooks,
      evaluated: world.evaluated.splice(0).join(),
      heard: world.log.splice(0),
      kept: elements.map(element => `${numberOf(element)}${element.namespaceURI.length}`).join(),
      fields: elements
        .filter(element => 'form' in element)
        .map(({ value, checked }) => `${value} ${checked}`),
      refs: Object.entries(vm.$refs)
        .map(([name, held]) => `${name} ${[held].flat().map(one => one && numberOf(one))}`)
        .sort()
    })
  }
  vm.$destroy()
  vm.$el.remove()
  return { views: [...views, world.log.sort()], renders: world.renders }
}

module.exports = { optionsOf, play }
