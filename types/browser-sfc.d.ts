// The main entry, and what /compiler-sfc can do without files.
export * from './index'
export {
  checkComponent,
  compileScript,
  compileStyle,
  compileStyleAsync,
  explainMemoize,
  findCorrections,
  parse,
  rewriteDefault
} from './compiler-sfc'
