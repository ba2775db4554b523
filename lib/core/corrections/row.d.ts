export interface Correction {
  /** docs/corrections.md explains it, and `vtcn --ignore` takes it. */
  cause: string
  /** What Vue does. */
  msg: string
  /** What happens by default, which ends the tip. A row without it is a habit, and stays by default. */
  now?: string
  /** What a user can do to make all readings agree. One row gives it for its cause. */
  advice?: string
  /** The core takes no note of it, so it has no number. */
  foundByComparing?: boolean
}
