// For tsc only: the CommonJS declarations of @jridgewell/remapping 2.3 have a syntax error.
declare function remapping(
  maps: object[],
  loadSourceMap: (file: string) => null
): { version: number; sources: string[]; sourcesContent: string[]; names: string[]; mappings: string }

export = remapping
