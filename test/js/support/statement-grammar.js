'use strict'
// Seeded ES2023 statements, functions and classes.

const { ExpressionGrammar } = require('./expression-grammar')

class StatementGrammar extends ExpressionGrammar {
  arrow() {
    const { random } = this
    const { hasSuper, callsSuper, inClass } = this.context
    const awaits = random.chance(0.25)
    const head = random.chance(0.4) ? this.name() : ['(', this.parameters(), ')']
    const body = () => (random.chance(0.5) ? this.block() : this.assignment())
    return [awaits ? 'async' : [], head, '=>', this.within({ awaits, hasSuper, callsSuper, inClass }, body)]
  }

  /** `head` gets the tokens `async` and `*`, or none, and places them. */
  callable(head, context) {
    const [awaits, yields] = this.random.list(2, 2, () => this.random.chance(0.25))
    const rest = () => ['(', this.parameters(), ')', this.block()]
    const inner = { ...context, awaits, yields, inClass: this.context.inClass }
    return [head(awaits ? 'async' : [], yields ? '*' : []), this.within(inner, rest)]
  }

  functionLiteral(name) {
    return this.callable((async, star) => [async, 'function', star, name])
  }

  method(key) {
    if (this.random.chance(0.7)) return this.callable((async, star) => [async, star, key], { hasSuper: true })
    const isSetter = this.random.chance(0.5)
    return this.within({ hasSuper: true, inClass: this.context.inClass }, () => {
      const parameters = this.slips() ? this.parameters() : isSetter ? this.withDefault(this.pattern()) : []
      return [isSetter ? 'set' : 'get', key, '(', parameters, ')', this.block()]
    })
  }

  classLiteral(name) {
    const heritage = this.maybe(0.4, () => ['extends', this.operand()])
    const members = this.within({ ...this.context, inClass: true }, () => [
      this.maybe(0.7, () => ['#a', ';']),
      this.random.list(0, 3, () => this.classMember(heritage.length > 0))
    ])
    return ['class', name, heritage, '{', members, '}']
  }

  classMember(isDerived) {
    const key = () => (this.random.chance(0.2) ? this.random.pick(['#b', '#b', '#if']) : this.key())
    const placement = this.maybe(0.3, () => 'static')
    const inside = (make, callsSuper) => this.within({ hasSuper: true, inClass: true, callsSuper }, make)
    return this.random.weighted([
      [4, () => [placement, this.method(key())]],
      [
        4,
        () => [placement, key(), this.maybe(0.6, () => ['=', inside(() => this.assignment())]), this.end()]
      ],
      [1, () => inside(() => ['constructor', '(', this.parameters(), ')', this.block()], isDerived)],
      [1, () => ['static', inside(() => this.block())]],
      [0.3, () => ';']
    ])()
  }

  end() {
    return this.slips() ? [] : this.random.pick([';', ';', '\n'])
  }

  block() {
    return ['{', this.statements(), '}']
  }

  statements(fewest = 0) {
    const plain = () => [this.assignment(), this.end()]
    return this.random.list(fewest, this.fuel > 0 ? 3 : 1, () =>
      this.choose(plain, [
        [7, () => this.statement()],
        [3, () => this.declaration()]
      ])
    )
  }

  declaration() {
    return this.random.weighted([
      [4, () => [this.variables(this.random.pick(['let', 'const'])), this.end()]],
      [2, () => this.functionLiteral(this.name())],
      [1, () => this.classLiteral(this.name())]
    ])()
  }

  variables(keyword) {
    const one = () =>
      (keyword !== 'const' && this.random.chance(0.3)) || this.slips()
        ? this.name()
        : [this.pattern(), '=', this.assignment()]
    return [keyword, one(), this.maybe(0.2, () => [',', one()])]
  }

  condition() {
    return ['(', this.expression(), ')']
  }

  statement() {
    const { inLoop, inSwitch, label } = this.context
    const plain = () => [this.expression(), this.end()]
    return this.choose(plain, [
      [5, plain],
      [2, () => [this.variables('var'), this.end()]],
      [2, () => this.block()],
      [
        2,
        () => ['if', this.condition(), this.statement(), this.maybe(0.5, () => ['else', this.statement()])]
      ],
      [3, () => this.loop()],
      [1, () => this.switchStatement()],
      [1.5, () => this.tryStatement()],
      [1, () => this.labelled()],
      [1, () => ['return', this.maybe(0.7, () => this.expression()), this.end()]],
      [0.5, () => ['throw', this.expression(), this.end()]],
      [0.5, () => [this.maybe(0.3, () => 'debugger'), ';']],
      [1, () => ['break', this.end()], inLoop || inSwitch],
      [1, () => ['continue', this.end()], inLoop],
      [4, () => [this.random.pick(['break', 'break', 'continue']), label ?? 'a', this.end()], label],
      [2, () => this.declaration(), false],
      [1, () => ['with', this.condition(), this.statement()], false]
    ])
  }

  labelled() {
    const label = this.name()
    const body = () => (this.random.chance(0.5) ? this.loop() : this.statement())
    return [label, ':', this.within({ ...this.context, label }, body)]
  }

  loop() {
    const body = () => this.within({ ...this.context, inLoop: true }, () => this.statement())
    const awaits = (this.context.awaits && this.random.chance(0.3)) || this.slips()
    return this.random.weighted([
      [1, () => ['while', this.condition(), body()]],
      [1, () => ['do', body(), 'while', this.condition(), this.maybe(0.5, () => ';')]],
      [2, () => ['for', '(', this.countingHead(), ')', body()]],
      [4, () => ['for', awaits ? 'await' : [], '(', this.iteratingHead(), ')', body()]]
    ])()
  }

  countingHead() {
    const part = () => this.maybe(0.6, () => this.expression())
    const start = this.random.chance(0.6) ? this.variables(this.random.pick(['var', 'let', 'const'])) : part()
    return [start, ';', part(), ';', part()]
  }

  iteratingHead() {
    const { random } = this
    const target = random.chance(0.6)
      ? [random.pick(['var', 'let', 'const']), this.pattern()]
      : this.pattern(() => this.simpleTarget())
    return [this.slips() ? this.withDefault(target) : target, random.pick(['in', 'of']), this.expression()]
  }

  switchStatement() {
    const clause = () => [
      this.random.chance(0.8) ? ['case', this.expression()] : 'default',
      ':',
      this.statements()
    ]
    const clauses = () => this.random.list(0, 3, clause)
    return ['switch', this.condition(), '{', this.within({ ...this.context, inSwitch: true }, clauses), '}']
  }

  tryStatement() {
    const handler = this.maybe(0.8, () => [
      'catch',
      this.maybe(0.8, () => ['(', this.pattern(), ')']),
      this.block()
    ])
    const finalizer = this.maybe(handler.length > 0 ? 0.2 : 0.95, () => ['finally', this.block()])
    return ['try', this.block(), handler, finalizer]
  }
}

module.exports = { StatementGrammar }
