'use strict'
// Finds where a template asks for a name, a prop or a slot that is not there. Where one of these cannot all be
// known, it says nothing of them.

const { Survey } = require('../../core/protocol')
const { MISTAKES } = require('./causes')
const { camelize } = require('./definition')
const { nearest } = require('./nearest')
const { once } = require('./project')
const { slotsGivenTo, tagOf } = require('./template-facts')

/**
 * @typedef {import('../check/finding').Finding} Finding
 * @typedef {import('./source').Source} Source
 * @typedef {import('./inheritance').Lineage} Lineage
 * @typedef {import('./template-facts').TemplateFacts} TemplateFacts
 * @typedef {import('../../template/tree/session').Child} Element
 *
 * @typedef {{ file: string, cause: string, reason: string }} Gap a check that was left out
 */

const FUNCTIONAL_NAMES = [
  'children',
  'data',
  'injections',
  'listeners',
  'parent',
  'props',
  'scopedSlots',
  'slots'
]

/**
 * Plugins add names with "$", and Vue has its own with "_".
 * @param {string} name
 */
const isReserved = name => /^(\$|_.)/.test(name)

/** @param {string | undefined} name */
const suggestion = name => (name === undefined ? '' : ` Did you mean "${name}"?`)

/**
 * @param {TemplateFacts} facts
 * @param {keyof MISTAKES} aspect
 * @param {import('../../core/diagnostics').Ranged} found
 * @returns {Finding}
 */
const warning = ({ template }, aspect, found) => ({
  ...template.finding('warning', found),
  cause: MISTAKES[aspect]
})

/**
 * @param {Lineage} lineage
 * @param {string} tag
 */
function registeredAs(lineage, tag) {
  const camel = camelize(tag)
  const spellings = [tag, camel, camel[0].toUpperCase() + camel.slice(1)]
  return spellings.reduce((found, name) => found || lineage.get(`component ${name}`), undefined)
}

class Mistakes {
  /**
   * @param {import('./project').Project} project
   * @param {import('./surroundings').Surroundings} surroundings
   */
  constructor(project, surroundings) {
    /** @private */
    this.project = project
    /** @private */
    this.surroundings = surroundings
    /** @type {Map<string, Gap>} */
    this.gaps = new Map()
    /** @private @type {Map<object, import('./evaluate').Value | undefined>} by registration */
    this.children = new Map()
    /** @private @type {Map<Lineage, string[]>} */
    this.requiredProps = new Map()
    /** @private @type {Map<Source, Set<string> | string>} a string says why they are not known */
    this.slots = new Map()
  }

  /**
   * @private
   * @param {string} file
   * @param {keyof MISTAKES} aspect
   * @param {string} reason
   * @returns {Finding[]}
   */
  leaveOut(file, aspect, reason) {
    this.gaps.set(`${file} ${aspect}`, { file, cause: MISTAKES[aspect], reason: `${reason}.` })
    return []
  }

  /**
   * @private
   * @param {Source} source
   * @param {TemplateFacts} facts
   */
  unknownNames(source, facts) {
    const own = this.project.componentOf(source)
    const { isFunctional, hasScriptSetup } = facts.template
    const lineages = isFunctional ? [] : [own, this.surroundings.lineage]
    const doubt = lineages.map(lineage => lineage.get('doubt name')).find(Boolean)
    const unknown = facts.reads.filter(
      ({ name }) =>
        !isReserved(name) &&
        !(isFunctional
          ? FUNCTIONAL_NAMES.includes(name) || own.get(`name ${name}`)
          : lineages.some(lineage => lineage.get(`name ${name}`)))
    )
    // What is known may be all that the template needs.
    if (unknown.length === 0) return []
    if (doubt || own.isInherited)
      return this.leaveOut(
        source.key,
        'name',
        doubt || 'Another component extends it, and may have the names that it lacks'
      )
    function* candidates() {
      if (isFunctional) yield* FUNCTIONAL_NAMES
      for (const lineage of lineages) yield* lineage.namesOf('name')
    }
    const locals = hasScriptSetup || isFunctional ? new Map() : source.module.scope.locals
    return unknown.map(({ name, start }) => {
      const isImport = Object(locals.get(name)).kind === Survey.IMPORT
      const hint = locals.has(name)
        ? ` The script ${
            isImport ? 'imports' : 'declares'
          } it, but a template sees only the component's own names.`
        : suggestion(nearest(name, candidates()))
      return warning(facts, 'name', {
        msg: `The component has no "${name}".${hint}`,
        start,
        end: start + name.length
      })
    })
  }

  /**
   * @private
   * @param {TemplateFacts} facts
   * @param {Element} element
   * @param {import('./evaluate').Value} value
   */
  missingProps(facts, element, value) {
    const child = this.project.lineageOf(value)
    const doubt = child.get('doubt prop')
    if (doubt) return this.leaveOut(value.scope.module.filename, 'prop', doubt)
    const required = once(this.requiredProps, child, () =>
      [...new Set(child.namesOf('required'))].filter(name => !child.get(`optional ${name}`))
    )
    const { attributes, hasModel, isOpen, tag } = element
    if (required.length === 0 || isOpen) return []
    const given = new Set(attributes.map(camelize))
    if (hasModel) for (const name of ['value', ...child.namesOf('model')]) given.add(name)
    return required
      .filter(name => !given.has(name))
      .map(name => warning(facts, 'prop', { msg: `<${tag}> needs the prop "${name}".`, ...tagOf(element) }))
  }

  /**
   * @private
   * @param {Source} source
   * @returns {Set<string> | string}
   */
  slotsOf(source) {
    const { template } = source
    const lineage = this.project.componentOf(source)
    if (!template || !template.isValid) return 'It has no template that can be read'
    if (this.surroundings.hasBorrowerBeside(source.key))
      return "A file beside it renders other components' slots"
    const { slots } = template
    const takesChildren =
      template.template.isFunctional && template.reads.some(({ name }) => name === 'children')
    if (slots.includes(undefined) || takesChildren) return 'Its template takes slots by computed names'
    return lineage.get('doubt slot') || new Set([...slots.map(String), ...lineage.namesOf('slot')])
  }

  /**
   * @private
   * @param {TemplateFacts} facts
   * @param {Element} element
   * @param {import('./evaluate').Value} value
   */
  unknownSlots(facts, element, { source, scope }) {
    const given = [...slotsGivenTo(element)].filter(([name]) => !this.surroundings.borrowedSlots.has(name))
    if (given.length === 0) return []
    const slots = source ? once(this.slots, source, () => this.slotsOf(source)) : 'It is not a .vue file'
    if (typeof slots === 'string')
      return this.leaveOut(source ? source.key : scope.module.filename, 'slot', slots)
    return given
      .filter(([name]) => !slots.has(name))
      .map(([name, giver]) => {
        const slot = name === 'default' ? 'default slot' : `slot "${name}"`
        const msg = `<${element.tag}> has no ${slot}, so Vue drops this content.${suggestion(
          nearest(name, slots)
        )}`
        return warning(facts, 'slot', { msg, ...tagOf(giver) })
      })
  }

  /**
   * @private
   * @param {Lineage} lineage
   * @param {TemplateFacts} facts
   */
  wrongChildren(lineage, facts) {
    if (lineage.namesOf('component').next().done) return []
    return facts.children.flatMap(element => {
      const registered = registeredAs(lineage, element.tag)
      const child = registered && once(this.children, registered, () => this.project.childAt(registered))
      return child
        ? [...this.missingProps(facts, element, child), ...this.unknownSlots(facts, element, child)]
        : []
    })
  }

  /**
   * @param {Source} source
   * @returns {Finding[]}
   */
  in(source) {
    const facts = source.blocks && source.template
    if (!facts || !facts.isValid) return []
    return [
      ...this.unknownNames(source, facts),
      ...this.wrongChildren(this.project.componentOf(source), facts)
    ]
  }
}

module.exports = { Mistakes }
