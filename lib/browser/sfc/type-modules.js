'use strict'
// The bundle has this file in place of lib/component/script/type-modules.js.

class TypeModules {
  constructor() {
    this.dependencies = new Set()
    this.missingDependencies = new Set()
  }

  read() {
    return { file: undefined, dialect: 0, text: 'Imported types are not available in a browser.' }
  }
}

module.exports = { TypeModules }
