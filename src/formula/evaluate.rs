//! Reckons a formula's nodes.

use smallvec::SmallVec;

use super::node::{Bend, By, Index, Node, Operator};
use super::number::Number;

/// What a formula is reckoned in.
pub trait Context<V> {
    type Number: Number;

    fn variable(&mut self, variable: &V) -> Self::Number;

    /// Decides the switch with that number, which `holds` by that `margin`. All conditions, and `abs`, `sign`, `min`
    /// and `max`, are made of switches.
    #[inline]
    fn switch(&mut self, _number: u16, _margin: Self::Number, holds: bool) -> bool {
        holds
    }

    /// How far from 0 that `difference` may be for two numbers to be equal.
    fn blur(&self, _difference: Self::Number) -> f64 {
        0.0
    }

    /// Sees the argument of each function that curves.
    #[inline]
    fn bend(&mut self, _bend: Bend, _argument: Self::Number) {}
}

/// A context that only gives the variables their values.
pub struct Plain<F>(pub F);

impl<V, N: Number, F: FnMut(&V) -> N> Context<V> for Plain<F> {
    type Number = N;

    #[inline]
    fn variable(&mut self, variable: &V) -> N {
        (self.0)(variable)
    }
}

/// Each node is reckoned once, and only the branch of an `if` that is taken.
pub struct Evaluation<'a, V, C: Context<V>> {
    pub nodes: &'a [Node],
    pub variables: &'a [V],
    pub context: &'a mut C,
    /// The two sides of each switch.
    pub compared: SmallVec<[[C::Number; 2]; 4]>,
}

impl<V, C: Context<V>> Evaluation<'_, V, C> {
    pub fn of(&mut self, index: Index) -> C::Number {
        match self.nodes[usize::from(index)] {
            Node::Number(number) => Number::constant(number),
            Node::Variable(place) => self.context.variable(&self.variables[usize::from(place)]),
            Node::Recall(switch, is_second) => self.compared[usize::from(switch)][usize::from(is_second)],
            Node::Call(function, argument) => {
                let argument = self.of(argument);
                function.bend().into_iter().for_each(|bend| self.context.bend(bend, argument));
                let value = function.value(argument.value());
                Number::chain(value, [argument, Number::constant(0.0)], |_| {
                    function.slope(argument.value(), value)
                })
            }
            Node::Binary(operator, a, b) => {
                let operands = [self.of(a), self.of(b)];
                match operator {
                    Operator::Divide => self.context.bend(Bend::Pole, operands[1]),
                    Operator::Power if operands[1].value() < 0.0 => {
                        self.context.bend(Bend::Pole, operands[0])
                    }
                    Operator::Power => self.context.bend(Bend::Growth, operands[1]),
                    _ => {}
                }
                apply(operator, operands)
            }
            Node::Exceeds(a, b, by, number) => {
                let operands = [self.of(a), self.of(b)];
                self.compared[usize::from(number)] = operands;
                let [a, b] = operands.map(Number::value);
                if a.is_nan() || b.is_nan() {
                    return Number::constant(f64::NAN);
                }
                let margin = apply(Operator::Subtract, operands);
                let holds = match by {
                    By::NothingOrMore => a >= b,
                    By::Anything => a > b,
                    By::MoreThanBlur => a > b + self.context.blur(margin),
                };
                Number::constant(self.context.switch(number, margin, holds).into())
            }
            Node::If(condition, then, otherwise) => match self.of(condition).value() {
                0.0 => self.of(otherwise),
                undefined if undefined.is_nan() => Number::constant(f64::NAN),
                _ => self.of(then),
            },
        }
    }
}

#[inline]
fn apply<N: Number>(operator: Operator, operands: [N; 2]) -> N {
    let values = operands.map(N::value);
    let value = operator.value(values[0], values[1]);
    N::chain(value, operands, |side| operator.slope(side, values, value))
}
