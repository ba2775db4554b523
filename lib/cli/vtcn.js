#!/usr/bin/env node
'use strict'
// The entry of the command line. It keeps to old syntax, so that any Node gets as far as the message.

const FAILURE = 2

// The newest of the features that the commands use.
if ('parseArgs' in require('util')) {
  require('./main')
} else {
  console.error(
    `vtcn: Node ${process.versions.node} is too old. Use Node 18.3 or later, or Node 16 from 16.17.`
  )
  process.exitCode = FAILURE
}
