// The browser bundle is the compiler and the runtime compiler in one.
export * from './index'
export * from './runtime'
