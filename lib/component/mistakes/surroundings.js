'use strict'
// What the files of a project give to all of its components, or take from them.

const { unlessInDoubt } = require('./evaluate')

/** @param {string} path */
const folderOf = path => path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')))

class Surroundings {
  /**
   * @param {import('./project').Project} project
   * @param {Iterable<import('./source').Source>} sources
   * @param {string[]} globals
   */
  constructor(project, sources, globals) {
    const modules = [...sources].flatMap(source => unlessInDoubt(() => source.module) || [])
    this.lineage = project.lineageFrom(definition => {
      definition.add('name', globals)
      for (const { toPrototype, globalMixins, scope, filename } of modules) {
        definition.add('name', toPrototype.keys)
        if (toPrototype.isOpen)
          definition.doubt(['name'], `${filename} adds a computed name to Vue.prototype`)
        for (const node of toPrototype.sources)
          definition.attempt(['name'], `An object that ${filename} copies to Vue.prototype`, evaluation =>
            definition.add('name', evaluation.entries({ node, scope }).keys())
          )
        for (const node of globalMixins)
          definition.addBases(`A global mixin in ${filename}`, () => [{ node, scope }])
      }
    })
    /** A component may render a slot of its parent or its child. */
    this.borrowedSlots = new Set(modules.flatMap(({ foreignSlots }) => [...foreignSlots.keys]))
    /** @private */
    this.borrowingFolders = new Set(
      modules.filter(({ foreignSlots }) => foreignSlots.isOpen).map(({ filename }) => folderOf(filename))
    )
  }

  /**
   * Whether a file beside a component takes another instance's slots by computed names.
   * @param {string} path
   */
  hasBorrowerBeside(path) {
    return this.borrowingFolders.has(folderOf(path))
  }
}

module.exports = { Surroundings }
