'use strict'

const fs = require('node:fs')
const path = require('node:path')

const ROOT = path.join(__dirname, '../..')
const DOCS = fs.readdirSync(path.join(ROOT, 'docs')).map(name => `docs/${name}`)

const proseOf = file => fs.readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '')
const anchorsOf = file =>
  Array.from(proseOf(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  )

test.each(['README.md', 'CHANGELOG.md', 'explorer/README.md', ...DOCS])(
  'each link of %s leads to one place',
  name => {
    const page = path.join(ROOT, name)
    const links = Array.from(
      proseOf(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https:)([^)]+)\)/g),
      ([, link]) => link
    )
    const broken = links.filter(link => {
      const [file, anchor] = link.split('#')
      const target = file ? path.join(page, '..', file) : page
      return (
        !fs.existsSync(target) || (anchor && anchorsOf(target).filter(one => one === anchor).length !== 1)
      )
    })
    expect(broken).toEqual([])
  }
)
