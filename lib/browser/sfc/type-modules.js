'use strict'
// The bundle has this file in place of lib/component/script/type-modules.js.

class TypeModules {
  constructor() {
    this.dependencies = []
    this.missingDependencies = []
  }

  find() {
    return { reason: 'Imported types are not available in a browser.' }
  }
}

module.exports = { TypeModules }
