'use strict'
// Seeded TypeScript of the kinds that a template can hold.

class TypedGrammar {
  constructor(random) {
    this.random = random
  }

  /** One of `forms`, in which $T, $E, $O and $P stand for a type, an expression, an operand and parameters. */
  fill(forms, depth) {
    const parts = { T: 'type', E: 'expression', O: 'operand', P: 'parameters' }
    return this.random.pick(forms).replace(/\$([TEOP])/g, (_, kind) => this[parts[kind]](depth - 1))
  }

  type(depth) {
    // prettier-ignore
    if (depth <= 0) return this.random.pick(['A', 'a.B', 'string', 'any', 'null', 'void', '"s"', '1', '-1', 'typeof a.b', 'this'])
    // prettier-ignore
    return this.fill([
      'A', 'A<$T>', 'a.B<$T, $T>', '$T[]', '$T[$T]', '($T)', '$T | $T', '$T & $T', '[$T, $T?]', '[a: $T, ...b: $T]',
      '[]', '{}', '{ a: $T; b?: $T }', '{ readonly [k: string]: $T }', '{ -readonly [K in $T as $T]+?: $T }',
      '{ m<U>(a: $T): $T, new (): $T\n get: $T }', '(a: $T, b?: $T) => $T', '() => $T', '({ a, b }: $T) => $T',
      '<U>(...a: $T) => a is $T', 'new (a) => $T', 'keyof $T', 'readonly A[]', '`a${$T}b`', 'import("a").B<$T>',
      'A extends $T ? $T : $T', 'A extends [infer U extends $T] ? $T : $T', '(a) => asserts a'
    ], depth)
  }

  parameters(depth) {
    // prettier-ignore
    return this.fill([
      '', 'p', 'p: $T', 'p?: $T', 'p?', 'p: $T = $E, q', '{ p, q }: $T', '[p]: $T = $E', 'p, ...q: $T', 'p = $E'
    ], depth)
  }

  operand(depth) {
    if (depth <= 0) return this.random.pick(['a', 'b', 'p', 'a.b', 'as', '1', 'null', '/r/'])
    // prettier-ignore
    return this.fill([
      'a', '$O!', '$O!.c', '($E)', '($E)', '$O[$E]', '$O($E)', '$O<$T>($E)', 'a?.b!.c', 'a?.<$T>($E)', 'a<$T>`x`',
      'new A<$T>($E)', '[$E, $E]', '`${$E}`', '({ k: $E })', '({ m<U>($P): $T { return $E } })', '(a<$T>)'
    ], depth)
  }

  expression(depth) {
    if (depth <= 0) return this.operand(0)
    // prettier-ignore
    return this.fill([
      '$O', '$O as $T', '$O satisfies $T', '$O as const', '<$T>$O', '!$O', '$E + $E', '$O * $E', '$E && $E', '$O < $O',
      '$O > $O', '$O < $O > $O', '$O >> $O', '$E in $O', '$O / $O', '$O ? $E : $E', '$O ? ($E) : p => $E', '(a as $T) = $E',
      'a! = $E', '($P) => $E', '($P): $T => $E', 'async ($P): $T => $E', '<U extends $T,>($P) => $E', 'p => $E',
      '(p): p is $T => { return $E }', 'function <U = $T>(this: $T, p): $T { return $E }', '() => <$T>{ a }'
    ], depth)
  }

  statements(depth) {
    // prettier-ignore
    const forms = [
      '$E', '($E)', '[$E].c', 'var v: $T = $E', 'var v!: $T', 'try {} catch (e: any) { $E }', 'if ($E) $E',
      'for (const v of $E) $E', 'a = $O as $T', '{ function f($P): $T { $E } }'
    ]
    return this.random.list(1, 3, () => this.fill(forms, depth)).join(this.random.pick([';', '\n']))
  }
}

module.exports = { TypedGrammar }
