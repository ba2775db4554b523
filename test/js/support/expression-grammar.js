'use strict'
// Seeded ES2023 expressions and patterns, as nested arrays of tokens. Most are valid; the rest break one of
// the language's early errors, which only a parser can tell, so the tests ask one.

const tokens = require('./tokens')

class ExpressionGrammar {
  constructor(random) {
    this.random = random
    this.fuel = random.pick([2, 4, 8, 16, 30])
    this.slipRate = random.pick([0, 0, 0.01, 0.05])
    this.context = {}
  }

  /** Whether to ignore a rule this once. */
  slips() {
    return this.random.chance(this.slipRate)
  }

  /** Runs one of `[weight, make, isAllowed]`, or `last` once the output is large enough. */
  choose(last, choices) {
    if (this.fuel-- <= 0) return last()
    const allowed = choices.filter(choice => choice.length < 3 || choice[2] || this.slips())
    return this.random.weighted(allowed)()
  }

  within(context, make) {
    const outer = this.context
    this.context = context
    const made = make()
    this.context = outer
    return made
  }

  maybe(odds, make) {
    return this.random.chance(odds) ? make() : []
  }

  commas(most, make, rest) {
    const items = this.random.list(0, most, make)
    const hasRest = rest && this.random.chance(0.2)
    if (hasRest) items.push(['...', rest()])
    const trails = (items.length > 0 && !hasRest && this.random.chance(0.15)) || this.slips()
    return [items.map((item, index) => (index > 0 ? [',', item] : item)), trails ? ',' : []]
  }

  name() {
    if (this.slips()) return this.random.pick(tokens.BAD_NAMES)
    return this.random.pick(this.random.chance(0.88) ? tokens.NAMES : tokens.ODD_NAMES)
  }

  property() {
    return this.random.chance(0.2) ? this.random.pick(tokens.PROPERTIES) : this.name()
  }

  privateName() {
    return this.random.pick(
      this.slips() ? ['#constructor', '#z', '#'] : ['#a', '#a', '#a', '#\\u0061', '#if']
    )
  }

  key() {
    return this.random.weighted([
      [6, () => this.property()],
      [2, () => this.random.pick(tokens.KEYS)],
      [2, () => ['[', this.assignment(), ']']]
    ])()
  }

  expression() {
    return [this.assignment(), this.maybe(0.08, () => [',', this.assignment()])]
  }

  assignment() {
    const { random } = this
    const operand = () => this.operand()
    return this.choose(operand, [
      [6, operand],
      [4, () => [this.unary(), random.list(0, 3, () => [random.pick(tokens.BINARY), this.unary()])]],
      [1.5, () => [this.unary(), '?', this.assignment(), ':', this.assignment()]],
      [1.5, () => [this.simpleTarget(), random.pick(tokens.ASSIGNING), this.assignment()]],
      [1.5, () => [this.destructuring(() => this.simpleTarget()), '=', this.assignment()]],
      [3, () => this.arrow()],
      [
        3,
        () => ['yield', this.maybe(0.7, () => [this.maybe(0.3, () => '*'), this.assignment()])],
        this.context.yields
      ],
      [1, () => [this.privateName(), 'in', this.unary()], this.context.inClass]
    ])
  }

  unary() {
    const operand = () => this.operand()
    return this.choose(operand, [
      [8, operand],
      [2, () => [this.random.pick(tokens.PREFIXES), this.unary()]],
      [0.5, () => ['delete', this.operand(), this.slips() ? [] : this.member()]],
      [1, () => this.random.shuffled([this.random.pick(['++', '--']), this.simpleTarget()])],
      [4, () => ['await', this.unary()], this.context.awaits]
    ])
  }

  simpleTarget() {
    if (this.slips()) return this.operand()
    const target = this.random.chance(0.7) ? this.name() : [this.primary(), this.member()]
    return this.random.chance(0.1) ? ['(', target, ')'] : target
  }

  member() {
    if ((this.context.inClass && this.random.chance(0.2)) || this.slips()) return ['.', this.privateName()]
    return this.random.chance(0.75) ? ['.', this.property()] : ['[', this.expression(), ']']
  }

  callArguments() {
    const value = () => this.assignment()
    return ['(', this.commas(2, value, value), ')']
  }

  operand() {
    const suffix = () =>
      this.random.weighted([
        [5, () => this.member()],
        [3, () => this.callArguments()],
        [
          1,
          () => ['?.', this.random.chance(0.7) ? this.member().filter(t => t !== '.') : this.callArguments()]
        ],
        [0.4, () => this.template()]
      ])()
    return [this.primary(), this.maybe(this.fuel > 0 ? 0.4 : 0.1, () => this.random.list(1, 3, suffix))]
  }

  primary() {
    const { random, context } = this
    const value = () => this.assignment()
    const leaf = () =>
      random.chance(0.7) ? this.name() : random.pick(this.slips() ? tokens.BAD_LITERALS : tokens.LITERALS)
    return this.choose(leaf, [
      [8, leaf],
      [2, () => ['(', this.expression(), ')']],
      [1.5, () => ['[', this.commas(3, () => this.maybe(0.9, value), value), ']']],
      [2, () => ['{', this.commas(3, () => this.objectMember(), value), '}']],
      [1, () => this.template()],
      [1.5, () => this.functionLiteral(this.maybe(0.5, () => this.name()))],
      [1.2, () => this.classLiteral(this.maybe(0.5, () => this.name()))],
      [0.8, () => ['new', this.primary(), this.maybe(0.7, () => this.callArguments())]],
      [0.1, () => ['new', '.', 'target']],
      [0.2, () => ['import', '(', value(), ')']],
      [1, () => ['super', this.member()], context.hasSuper],
      [3, () => ['super', this.callArguments()], context.callsSuper]
    ])
  }

  /** The text and the delimiters of each part are one token. */
  template() {
    const text = () => this.random.pick(this.slips() ? tokens.BAD_TEMPLATE_TEXTS : tokens.TEMPLATE_TEXTS)
    const holes = this.random.list(0, 2, () => this.expression())
    const part = index => (index > 0 ? '}' : '`') + text() + (index < holes.length ? '${' : '`')
    return [part(0), holes.map((hole, index) => [hole, part(index + 1)])]
  }

  objectMember() {
    return this.random.weighted([
      [5, () => [this.key(), ':', this.assignment()]],
      [3, () => [this.name(), this.slips() ? ['=', this.assignment()] : []]],
      [2, () => this.method(this.key())]
    ])()
  }

  pattern(leaf = () => this.name()) {
    return this.fuel > 0 && this.random.chance(0.3) ? this.destructuring(leaf) : leaf()
  }

  withDefault(target) {
    return [target, this.maybe(0.25, () => ['=', this.assignment()])]
  }

  destructuring(leaf) {
    this.fuel--
    const nested = () => this.pattern(leaf)
    const element = () => this.withDefault(nested())
    const property = () =>
      this.random.chance(0.5) ? [this.key(), ':', element()] : this.withDefault(this.name())
    return this.random.chance(0.5)
      ? ['[', this.commas(3, () => this.maybe(0.9, element), this.slips() ? element : nested), ']']
      : ['{', this.commas(3, property, this.slips() ? nested : leaf), '}']
  }

  parameters() {
    const pattern = () => this.pattern()
    return this.within({ ...this.context, awaits: false, yields: false }, () =>
      this.commas(2, () => this.withDefault(pattern()), pattern)
    )
  }
}

module.exports = { ExpressionGrammar }
