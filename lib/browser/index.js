'use strict'
// The entry of the browser bundle. It has the runtime compiler too, so that a page loads one copy of the core.

Object.defineProperty(exports, '__esModule', { value: true })
Object.assign(exports, require('../index'), require('../runtime'))
