//! Learns from a compiled script exactly which names are globals, and which locals an inner function assigns.

use super::bytecode::Function;

const SETUPVAL: u32 = 10;
const GETTABUP: u32 = 11;
const SETTABUP: u32 = 15;

/// Functions are numbered in the order in which they start in the source; 0 is the file itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    ReadsGlobal,
    WritesGlobal,
    /// The function `writer` assigns a local of the function `owner`.
    WritesOuter {
        owner: usize,
        writer: usize,
    },
}

pub struct Finding {
    pub access: Access,
    pub name: String,
    pub line: usize,
}

/// `None` if the code is not as expected.
pub fn findings(main: &Function<'_>) -> Option<Vec<Finding>> {
    let mut found = Vec::new();
    search(main, &[None], &mut 0, &mut found)?;
    Some(found)
}

/// `owners` gives the function that each upvalue is a local of; `None` for `_ENV`.
fn search(
    function: &Function<'_>,
    owners: &[Option<usize>],
    count: &mut usize,
    found: &mut Vec<Finding>,
) -> Option<()> {
    let number = *count;
    *count += 1;
    for (&instruction, &line) in function.code.iter().zip(&function.lines) {
        let [a, b, c] = [7, 16, 24].map(|shift| (instruction >> shift & 0xFF) as usize);
        let (access, name) = match instruction & 0x7F {
            SETUPVAL => match *owners.get(b)? {
                Some(owner) => (Access::WritesOuter { owner, writer: number }, function.upvalue_name(b)?),
                None => continue,
            },
            GETTABUP if owners.get(b)?.is_none() => (Access::ReadsGlobal, function.text_constant(c)?),
            SETTABUP if owners.get(a)?.is_none() => (Access::WritesGlobal, function.text_constant(b)?),
            _ => continue,
        };
        found.push(Finding { access, name, line });
    }
    for inner in &function.inner {
        let owner = |upvalue: &&[u8]| match **upvalue {
            [0, index, _] => owners.get(usize::from(index)).copied(),
            _ => Some(Some(number)),
        };
        search(inner, &inner.upvalues.iter().map(owner).collect::<Option<Vec<_>>>()?, count, found)?;
    }
    Some(())
}
