//! Finds places in a scene's text by their meaning, and the meaning of places. Only errors need it.

use std::ops::ControlFlow;

use super::tokens::{Kind, Token, code};

/// No scene nests this deep, so a walk can stop here and keep its memory bounded.
const MAX_DEPTH: usize = 256;

/// A part of a scene by name: `bodies`, the third of them, its `shape` and that shape's `radius`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address<'a> {
    pub section: &'a str,
    /// The place in the list, if the section is one.
    pub item: Option<usize>,
    pub fields: Vec<&'a str>,
}

/// A bracket that is open.
#[derive(Clone, Copy, Debug)]
pub struct Bracket<'a> {
    pub opening: Token<'a>,
    /// The word before it, such as `Circle`.
    pub head: Option<Token<'a>>,
    /// The field that is being given inside it.
    pub field: Option<Token<'a>>,
    /// The field before the last comma.
    pub previous_field: Option<Token<'a>>,
    commas: usize,
}

/// The brackets that are open at some token, outermost first.
#[derive(Clone, Debug, Default)]
pub struct Nesting<'a>(Vec<Bracket<'a>>);

impl<'a> Nesting<'a> {
    pub fn innermost(&self) -> Option<&Bracket<'a>> {
        self.0.last()
    }

    fn section(&self) -> &'a str {
        self.0.first().and_then(|bracket| bracket.field).map_or("", |field| field.text)
    }

    fn item(&self) -> Option<usize> {
        self.0.get(1).filter(|bracket| bracket.opening.is("[")).map(|bracket| bracket.commas)
    }

    fn fields(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().skip(1).filter_map(|bracket| bracket.field).map(|field| field.text)
    }

    pub fn address(&self) -> Address<'a> {
        Address { section: self.section(), item: self.item(), fields: self.fields().collect() }
    }

    fn is_within(&self, address: &Address) -> bool {
        self.section() == address.section && self.item() == address.item
    }
}

/// Shows each token to `visit`, with the brackets around it. A field's name is within that field,
/// a comma within the field before it, and a bracket within what is open before it.
fn walk<'a>(text: &'a str, mut visit: impl FnMut(Token<'a>, &Nesting<'a>) -> ControlFlow<()>) -> Nesting<'a> {
    let mut nesting = Nesting::default();
    let mut tokens = code(text).peekable();
    let mut previous: Option<Token> = None;
    while let Some(token) = tokens.next() {
        let names_field = token.kind == Kind::Word && tokens.peek().is_some_and(|next| next.is(":"));
        if let Some(bracket) = nesting.0.last_mut().filter(|_| names_field) {
            bracket.field = Some(token);
        }
        if visit(token, &nesting).is_break() || nesting.0.len() > MAX_DEPTH {
            break;
        }
        match (token.text, nesting.0.last_mut()) {
            ("(" | "[" | "{", _) => {
                let head = previous.filter(|word| word.kind == Kind::Word);
                nesting.0.push(Bracket {
                    opening: token,
                    head,
                    field: None,
                    previous_field: None,
                    commas: 0,
                });
            }
            (")" | "]" | "}", _) => drop(nesting.0.pop()),
            (",", Some(bracket)) => {
                bracket.previous_field = bracket.field.take();
                bracket.commas += 1;
            }
            _ => {}
        }
        previous = Some(token);
    }
    nesting
}

/// What lies around one place in the text.
#[derive(Clone, Debug)]
pub struct Surroundings<'a> {
    /// The token that holds the place or follows it; `None` at the end of the text.
    pub token: Option<Token<'a>>,
    /// The tokens before it, nearest first.
    pub before: [Option<Token<'a>>; 2],
    /// The offset of the first token after the last colon, comma or opening bracket.
    pub value_start: usize,
    pub nesting: Nesting<'a>,
}

/// What lies around the byte at `offset`.
pub fn surroundings(text: &str, offset: usize) -> Surroundings<'_> {
    let (mut found, mut before, mut value_start) = (None, [None::<Token>; 2], 0);
    let nesting = walk(text, |token, _| {
        if before[0].is_some_and(|last| [":", ",", "(", "["].contains(&last.text)) {
            value_start = token.start;
        }
        if token.end() > offset {
            found = Some(token);
            return ControlFlow::Break(());
        }
        before = [Some(token), before[0]];
        ControlFlow::Continue(())
    });
    Surroundings { token: found, before, value_start, nesting }
}

/// As [`walk`], over the address's section or item alone. What follows an item is not read.
fn walk_within<'a>(
    text: &'a str,
    address: &Address,
    mut visit: impl FnMut(Token<'a>, &Nesting<'a>) -> ControlFlow<()>,
) {
    let mut has_entered = false;
    walk(text, |token, nesting| {
        if nesting.is_within(address) {
            has_entered = true;
            visit(token, nesting)
        } else if has_entered && address.item.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
}

/// The offset of the address's last field, or of as much of the address as the text has.
pub fn locate(text: &str, address: &Address) -> usize {
    let mut best: Option<(usize, usize)> = None;
    walk_within(text, address, |token, nesting| {
        let matched = nesting.fields().zip(&address.fields).take_while(|(a, b)| a == *b).count();
        if best.is_none_or(|(most, _)| matched > most) {
            best = Some((matched, token.start));
        }
        ControlFlow::Continue(())
    });
    best.map_or(0, |(_, offset)| offset)
}

/// The first token of that kind in the value at the address.
pub fn value<'a>(text: &'a str, address: &Address, kind: Kind) -> Option<Token<'a>> {
    if !text.contains(address.section) {
        return None;
    }
    let mut found = None;
    walk_within(text, address, |token, nesting| {
        found = Some(token)
            .filter(|token| token.kind == kind && nesting.fields().eq(address.fields.iter().copied()));
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found
}
