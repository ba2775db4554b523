// The outputs that `corrections` changes, without it and with it.

import { compileTemplate } from 'vue-template-compiler-native/browser-sfc'
import { Build } from './build'
import { withThisText } from './render-code'

/**
 * @param {Build} build
 * @returns {Record<string, string>} by heading
 */
function outputsOf({ template, script, styles, problems }) {
  const server = template && compileTemplate({ ...template.settings, optimizeSSR: true, isProduction: false })
  return {
    'Render code': template ? withThisText(template) : '',
    Script: script?.code.trim() ?? '',
    CSS: styles.map(({ code }) => code.trim()).join('\n\n'),
    Errors: problems
      .filter(({ severity }) => severity === 'error')
      .map(({ msg }) => msg.replace(/^/gm, '// '))
      .join('\n'),
    'Server code': server?.code.trim() ?? ''
  }
}

/**
 * @param {Build} build
 * @returns {import('../types').Comparison}
 */
export function comparisonOf(build) {
  const { source, options } = build
  const sides = ['false', 'true'].map(corrections =>
    outputsOf(corrections === options.corrections ? build : new Build(source, { ...options, corrections }))
  )
  const headings = Object.keys(sides[0]).filter(heading => sides[0][heading] !== sides[1][heading])
  const [plain, corrected] = sides.map(side =>
    headings.map(heading => `// ${heading}\n${side[heading]}`).join('\n\n')
  )
  return { plain, corrected }
}
