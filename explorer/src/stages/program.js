// What the preview runs.

import { transform } from 'sucrase'

/**
 * @param {import('./build').Build} build
 * @returns {import('../types').Program | string} a string says why there is none
 */
export function programOf({ script, template, styles, scopeId, hasErrors }) {
  if (hasErrors) return 'The preview waits until the source has no errors.'
  /** @type {import('sucrase').Transform[]} */
  const transforms = script?.isTS ? ['imports', 'typescript'] : ['imports']
  try {
    return {
      script: transform(script?.code ?? '', { transforms, disableESTransforms: true }).code,
      render: template?.code,
      css: styles.map(({ code }) => code).join('\n'),
      scopeId,
      isFunctional: Boolean(template?.settings.isFunctional)
    }
  } catch (/** @type {any} */ error) {
    return `The preview runs JavaScript and TypeScript without JSX, and cannot read this script: ${error.message}`
  }
}
