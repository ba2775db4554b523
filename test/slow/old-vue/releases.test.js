/** @jest-environment jsdom */
'use strict'
// A release from each side of the largest changes, or with RELEASES=all every one.

const { ALL_RELEASES } = require('./support/packages')
const { describeRelease } = require('./support/suite')

const releases = process.env.RELEASES === 'all' ? ALL_RELEASES : ['2.6.0', '2.6.4', '2.6.10', '2.6.14']

describe.each(releases)('Vue %s', describeRelease)
