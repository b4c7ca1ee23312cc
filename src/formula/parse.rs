//! The grammar, from what binds least to what binds most: `or`, `and`, `not`, comparisons, sums, products, signs,
//! powers, and `%`, `°`, `²` and `³`.

use super::node::By;
use std::f64::consts::PI;
use std::ops::Range;

use super::error::{Mistake, Problem};
use super::node::{BUILT, Bend, CONSTANTS, FUNCTIONS, Function, Index, Node, Operator};
use super::tokens::{self, Token};

const MOST_CHARACTERS: usize = 4096;
const MOST_BRACKETS: usize = 64;
/// Of brackets, signs and powers within each other.
const MOST_NESTING: usize = 4 * MOST_BRACKETS;

/// The unit of an angle that is not marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Angles {
    Radians,
    Degrees,
}

/// The last node is the whole.
#[derive(Debug, Default, PartialEq)]
pub struct Parsed {
    pub nodes: Vec<Node>,
    /// Where the variables stand in the text.
    pub places: Vec<Range<usize>>,
    pub switches: u16,
    pub bends: bool,
    /// Whether one of those is no wave.
    pub spikes: bool,
}

type Step = Result<Index, Mistake>;

/// `take` is given each name in turn. It keeps the variable, or says why there is none.
pub fn parse(
    text: &str,
    angles: Angles,
    take: &mut dyn FnMut(&str) -> Result<(), String>,
) -> Result<Parsed, Mistake> {
    if let Some((excess, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        return Err(Mistake { place: excess..text.len(), problem: Problem::TooLong });
    }
    let degree = if angles == Angles::Degrees { 1.0 } else { PI / 180.0 };
    let mut parser = Parser {
        text,
        tokens: tokens::read(text)?,
        next: 0,
        brackets: 0,
        nesting: 0,
        degree,
        take,
        parsed: Parsed::default(),
    };
    let whole = parser.either()?;
    if parser.peek() != Token::End {
        return Err(parser.unexpected());
    }
    parser.push(parser.parsed.nodes[usize::from(whole)]);
    Ok(parser.parsed)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    brackets: usize,
    nesting: usize,
    /// In the unit of angles.
    degree: f64,
    take: &'a mut dyn FnMut(&str) -> Result<(), String>,
    parsed: Parsed,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn eat(&mut self, sign: &'static str) -> bool {
        let is_there = self.peek() == Token::Sign(sign);
        self.next += usize::from(is_there);
        is_there
    }

    fn mistake(&self, token: usize, problem: Problem) -> Mistake {
        Mistake { place: self.tokens[token].1.clone(), problem }
    }

    fn unexpected(&self) -> Mistake {
        let found = self.text[self.tokens[self.next].1.clone()].escape_debug().take(40).collect();
        let problem = match self.peek() {
            Token::End => Problem::EndsEarly,
            Token::Number(_) => Problem::NeedsOperator(found),
            _ => Problem::Unexpected(found),
        };
        self.mistake(self.next, problem)
    }

    fn push(&mut self, node: Node) -> Index {
        let varies = |index: Index| !matches!(self.parsed.nodes[usize::from(index)], Node::Number(_));
        let bend = match node {
            Node::Call(function, _) => function.bend(),
            Node::Binary(Operator::Divide | Operator::Power, _, second) if varies(second) => Some(Bend::Pole),
            _ => None,
        };
        self.parsed.bends |= bend.is_some();
        self.parsed.spikes |= bend.is_some_and(|bend| bend != Bend::Wave);
        self.parsed.nodes.push(node);
        (self.parsed.nodes.len() - 1) as Index
    }

    fn with(&mut self, operator: Operator, operand: Index, number: f64) -> Index {
        let number = self.push(Node::Number(number));
        self.push(Node::Binary(operator, operand, number))
    }

    fn exceeds(&mut self, a: Index, b: Index, by: By) -> Index {
        self.parsed.switches += 1;
        self.push(Node::Exceeds(a, b, by, self.parsed.switches - 1))
    }

    /// The two sides of the last switch.
    fn compared(&mut self) -> [Index; 2] {
        [false, true].map(|is_second| self.push(Node::Recall(self.parsed.switches - 1, is_second)))
    }

    /// Whether the first exceeds the second, and whether the second exceeds the first.
    fn order(&mut self, a: Index, b: Index, by: By) -> [Index; 2] {
        let (above, [a, b]) = (self.exceeds(a, b, by), self.compared());
        [above, self.exceeds(b, a, by)]
    }

    fn choice(&mut self, condition: Index, [then, otherwise]: [f64; 2]) -> Index {
        let [then, otherwise] = [then, otherwise].map(|number| self.push(Node::Number(number)));
        self.push(Node::If(condition, then, otherwise))
    }

    fn either(&mut self) -> Step {
        let mut whole = self.all()?;
        while self.eat("or") {
            let next = self.all()?;
            whole = self.push(Node::Binary(Operator::Or, whole, next));
        }
        Ok(whole)
    }

    fn all(&mut self) -> Step {
        let mut whole = self.negation()?;
        while self.eat("and") {
            let next = self.negation()?;
            // Both sides are always reckoned, so that a search for the instant of a change sees all switches.
            whole = self.push(Node::Binary(Operator::And, whole, next));
        }
        Ok(whole)
    }

    fn negation(&mut self) -> Step {
        let count = std::iter::from_fn(|| self.eat("not").then_some(())).count();
        let condition = self.comparison()?;
        Ok(if count == 0 { condition } else { self.choice(condition, [[1.0, 0.0], [0.0, 1.0]][count % 2]) })
    }

    /// `a < b < c` is both, as on paper.
    fn comparison(&mut self) -> Step {
        let (mut left, mut whole) = (self.sum()?, None);
        while let Token::Sign(sign @ ("<" | "<=" | ">" | ">=" | "=" | "≠")) = self.peek() {
            self.next += 1;
            let right = self.sum()?;
            let by = if sign.len() == 2 { By::NothingOrMore } else { By::Anything };
            let holds = match sign {
                "<" | "<=" => self.exceeds(right, left, by),
                ">" | ">=" => self.exceeds(left, right, by),
                _ => {
                    let [above, below] = self.order(left, right, By::MoreThanBlur);
                    let differs = self.push(Node::Binary(Operator::Add, above, below));
                    self.choice(differs, if sign == "=" { [0.0, 1.0] } else { [1.0, 0.0] })
                }
            };
            left = self.compared()[usize::from(sign.starts_with('>'))];
            whole =
                Some(whole.map_or(holds, |earlier| self.push(Node::Binary(Operator::And, earlier, holds))));
        }
        Ok(whole.unwrap_or(left))
    }

    fn sum(&mut self) -> Step {
        let mut whole = self.product()?;
        while let Token::Sign(sign @ ("+" | "-")) = self.peek() {
            self.next += 1;
            let term = self.product()?;
            whole = self.push(Node::Binary(
                if sign == "+" { Operator::Add } else { Operator::Subtract },
                whole,
                term,
            ));
        }
        Ok(whole)
    }

    /// A product needs no sign, unless a number follows: `1 1/2` could be read in two ways.
    fn product(&mut self) -> Step {
        let mut whole = self.signed()?;
        loop {
            let operator = match self.peek() {
                _ if self.eat("/") => Operator::Divide,
                _ if self.eat("*") => Operator::Multiply,
                Token::Name(_) | Token::Sign("(" | "√") => Operator::Multiply,
                _ => return Ok(whole),
            };
            let factor = self.signed()?;
            whole = self.push(Node::Binary(operator, whole, factor));
        }
    }

    fn signed(&mut self) -> Step {
        self.nesting += 1;
        let whole = if self.nesting > MOST_NESTING {
            Err(self.mistake(self.next, Problem::TooDeep))
        } else if self.eat("-") {
            self.signed().map(|operand| self.with(Operator::Multiply, operand, -1.0))
        } else if self.eat("√") {
            self.signed().map(|operand| self.push(Node::Call(Function::Sqrt, operand)))
        } else if self.eat("+") {
            self.signed()
        } else {
            self.power()
        };
        self.nesting -= 1;
        whole
    }

    fn power(&mut self) -> Step {
        let mut base = self.operand()?;
        while let Token::Sign(sign @ ("%" | "°" | "²" | "³")) = self.peek() {
            self.next += 1;
            base = match sign {
                "%" => self.with(Operator::Divide, base, 100.0),
                "°" => self.with(Operator::Multiply, base, self.degree),
                _ => self.with(Operator::Power, base, if sign == "²" { 2.0 } else { 3.0 }),
            };
        }
        if !self.eat("^") {
            return Ok(base);
        }
        self.signed().map(|exponent| self.push(Node::Binary(Operator::Power, base, exponent)))
    }

    fn operand(&mut self) -> Step {
        let number = match self.peek() {
            Token::Number(number) => number,
            Token::Sign("∞") => f64::INFINITY,
            Token::Sign("°") => self.degree,
            Token::Sign("(") => return Ok(self.bracket(false)?[0]),
            Token::Name(name) => return self.named(name),
            _ => return Err(self.unexpected()),
        };
        self.next += 1;
        Ok(self.push(Node::Number(number)))
    }

    fn bracket(&mut self, is_list: bool) -> Result<Vec<Index>, Mistake> {
        let opening = self.next;
        (self.next, self.brackets) = (self.next + 1, self.brackets + 1);
        if self.brackets > MOST_BRACKETS {
            return Err(self.mistake(opening, Problem::TooDeep));
        }
        let mut items = vec![self.either()?];
        while is_list && self.eat(",") {
            items.push(self.either()?);
        }
        self.brackets -= 1;
        match self.peek() {
            _ if self.eat(")") => Ok(items),
            Token::End => Err(self.mistake(opening, Problem::Unclosed('('))),
            _ => Err(self.unexpected()),
        }
    }

    fn named(&mut self, name: &str) -> Step {
        let (token, lower) = (self.next, name.to_lowercase());
        self.next += 1;
        let mut functions = FUNCTIONS.into_iter().map(|(name, _)| (name, 1)).chain(BUILT);
        let function = functions.find(|function| function.0 == lower);
        if let Some((name, count)) = function.filter(|_| self.peek() == Token::Sign("(")) {
            let arguments = self.bracket(true)?;
            return self
                .call(name, &arguments)
                .ok_or_else(|| self.mistake(token, Problem::Arguments(name, count)));
        }
        // A variable goes before a constant, so that a restitution may be called e.
        let Err(cause) = (self.take)(name) else {
            self.parsed.places.push(self.tokens[token].1.clone());
            return Ok(self.push(Node::Variable(self.parsed.places.len() as Index - 1)));
        };
        match (
            CONSTANTS.into_iter().chain([("rad", self.radian())]).find(|constant| constant.0 == lower),
            function,
        ) {
            (Some((_, value)), _) => Ok(self.push(Node::Number(value))),
            (_, Some((name, count))) => Err(self.mistake(token, Problem::Arguments(name, count))),
            _ => Err(self.mistake(token, Problem::UnknownName { name: name.to_owned(), cause })),
        }
    }

    /// In the unit of angles.
    fn radian(&self) -> f64 {
        self.degree / (PI / 180.0)
    }

    /// `None` for the wrong number of arguments.
    fn call(&mut self, name: &str, arguments: &[Index]) -> Option<Index> {
        let zero = self.push(Node::Number(0.0));
        let scaled = |parser: &mut Self, operator: Operator, angle: Index| {
            if parser.radian() == 1.0 { angle } else { parser.with(operator, angle, parser.radian()) }
        };
        let function = FUNCTIONS.into_iter().find(|function| function.0 == name).map(|function| function.1);
        Some(match (name, function, arguments) {
            (_, Some(function @ (Function::Sin | Function::Cos | Function::Tan)), &[angle]) => {
                let angle = scaled(self, Operator::Divide, angle);
                self.push(Node::Call(function, angle))
            }
            (_, Some(function), &[argument]) => {
                let value = self.push(Node::Call(function, argument));
                let is_angle = matches!(function, Function::Asin | Function::Acos | Function::Atan);
                if is_angle { scaled(self, Operator::Multiply, value) } else { value }
            }
            ("atan2", _, &[y, x]) => {
                let angle = self.push(Node::Binary(Operator::Atan2, y, x));
                scaled(self, Operator::Multiply, angle)
            }
            ("abs", _, &[x]) => {
                let (is_negative, [_, x]) = (self.exceeds(zero, x, By::Anything), self.compared());
                let opposite = self.with(Operator::Multiply, x, -1.0);
                self.push(Node::If(is_negative, opposite, x))
            }
            ("sign", _, &[x]) => {
                let [above, below] = self.order(x, zero, By::Anything);
                self.push(Node::Binary(Operator::Subtract, above, below))
            }
            ("min" | "max", _, &[first, ref others @ ..]) if !others.is_empty() => {
                others.iter().fold(first, |best, &other| {
                    let (is_above, [a, b]) = (self.exceeds(best, other, By::Anything), self.compared());
                    self.push(if name == "max" { Node::If(is_above, a, b) } else { Node::If(is_above, b, a) })
                })
            }
            ("if", _, &[condition, then, otherwise]) => self.push(Node::If(condition, then, otherwise)),
            _ => return None,
        })
    }
}
