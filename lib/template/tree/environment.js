'use strict'
// Answers the core's questions about the engine, and about where it runs.

const { engineHandlers } = require('../../core/engine')
const { message } = require('../../core/message')
const { isServer } = require('../options')

const environmentHandlers = {
  ...engineHandlers,
  IS_SERVER(/** @type {{ onServer?: boolean }} */ job) {
    if (job.onServer === undefined) job.onServer = isServer()
    message.begin().flag(job.onServer)
  }
}

module.exports = { environmentHandlers }
