// What the preview runs.

import { transform } from 'sucrase'
import { classNamesIn, namesReadBy, withLoopGuards } from './runnable'

/**
 * The preview has one component, so its classes can keep their names.
 * @param {import('./build').Build['styles']} styles
 */
function cssModulesOf(styles) {
  /** @type {Map<string, string[]>} */
  const modules = new Map()
  for (const { cssModule, code } of styles)
    if (cssModule) modules.set(cssModule, [...(modules.get(cssModule) ?? []), ...classNamesIn(code)])
  return Object.fromEntries(modules)
}

/**
 * @param {import('./build').Build} build
 * @returns {import('../types').Program | string} a string says why there is none
 */
export function programOf({ script, template, styles, scopeId, hasErrors }) {
  if (hasErrors) return 'The preview waits until the source has no errors.'
  /** @type {import('sucrase').Transform[]} */
  const transforms = script?.isTS ? ['imports', 'typescript'] : ['imports']
  try {
    const { code } = transform(script?.code ?? '', { transforms, disableESTransforms: true })
    return {
      script: withLoopGuards(code),
      render: template && withLoopGuards(template.code),
      names: [...namesReadBy(code, false), ...namesReadBy(template?.code ?? '', true)],
      cssModules: cssModulesOf(styles),
      css: styles.map(({ code }) => code).join('\n'),
      scopeId,
      isFunctional: Boolean(template?.settings.isFunctional)
    }
  } catch (/** @type {any} */ error) {
    return `The preview runs JavaScript and TypeScript without JSX, and cannot read this script: ${error.message}`
  }
}
