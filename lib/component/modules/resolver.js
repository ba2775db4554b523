'use strict'
// Finds the files behind the imports of one component, and behind theirs.

const path = require('path')
const { HAS_TYPES, resolveAsBundler } = require('./bundler')
const { nearestConfig, owningConfig } = require('./configs')
const { typeScriptFor } = require('./typescript')

/** @typedef {import('./typescript').TypeScript} TypeScript */

class ModuleResolver {
  /**
   * @param {import('./disk').Disk} disk it learns of each file that an answer depends on
   * @param {string} component an absolute path
   */
  constructor(disk, component) {
    /** @private */
    this.disk = disk
    /** @private */
    this.component = component
    /** @private */
    this.typeScript = typeScriptFor(path.dirname(component))
    /** @private @type {Map<string, string | undefined>} by importer */
    this.configs = new Map()
  }

  /**
   * A package, and a file that no config includes, are read as a part of the component's project.
   * @private
   * @param {TypeScript} typeScript
   * @param {string} file
   * @returns {string | undefined}
   */
  configOf(typeScript, file) {
    if (this.configs.has(file)) return this.configs.get(file)
    const { disk, component } = this
    const isInPackage = file !== component && file.split(path.sep).includes('node_modules')
    const own = isInPackage ? undefined : owningConfig(disk, name => typeScript.readConfig(disk, name), file)
    const config =
      own || (file === component ? nearestConfig(disk, file) : this.configOf(typeScript, component))
    this.configs.set(file, config)
    return config
  }

  /**
   * @param {string} request
   * @param {string} importer an absolute path
   * @returns {string | undefined} a file with types. A config that a library cannot take may throw
   */
  resolve(request, importer) {
    const { disk, typeScript } = this
    const config = typeScript && this.configOf(typeScript, importer)
    return disk.remember(
      `module\0${typeScript && typeScript.entry}\0${config}\0${importer}\0${request}`,
      () => {
        const found = typeScript && typeScript.resolve(disk, request, importer, config)
        // With `moduleSuffixes`, TypeScript may name a file that is not there.
        return found && HAS_TYPES.test(found) && disk.kindOf(found)
          ? found
          : resolveAsBundler(disk, request, importer)
      }
    )
  }
}

module.exports = { ModuleResolver }
