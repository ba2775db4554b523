// The build defines these.

/** The bundle of frame/index.js. */
declare const FRAME_SCRIPT: string

/** The texts of explorer/examples, by file name. */
declare const EXAMPLE_SOURCES: Record<string, string>
