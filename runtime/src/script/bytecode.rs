//! Reads what Lua 5.4's compiler made of a script, to learn exactly which names are globals and
//! which locals outlive the function that assigns them.

const SETUPVAL: u32 = 10;
const GETTABUP: u32 = 11;
const SETTABUP: u32 = 15;
/// The signature, the sizes and the samples, and then the count of the chunk's upvalues.
const HEADER: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Access {
    ReadsGlobal,
    WritesGlobal,
    /// Assigns a local of the enclosing function that starts on this line; 0 is the file itself.
    WritesOuter(usize),
}

#[derive(Debug)]
pub struct Finding {
    pub access: Access,
    pub name: String,
    pub line: usize,
}

struct Function {
    first_line: usize,
    code: Vec<u32>,
    constants: Vec<String>,
    /// Whether each upvalue is a local of the enclosing function, and its index there.
    upvalues: Vec<(bool, usize)>,
    upvalue_names: Vec<String>,
    inner: Vec<Function>,
    lines: Vec<usize>,
}

/// `None` if the dump is not laid out as expected.
pub fn findings(dump: &[u8]) -> Option<Vec<Finding>> {
    let main = Reader(dump.get(HEADER..)?).function()?;
    let mut found = Vec::new();
    main.search(&[None], &mut found)?;
    Some(found)
}

impl Function {
    /// `owners` gives the first line of the function that each upvalue is a local of; `None` for `_ENV`.
    fn search(&self, owners: &[Option<usize>], found: &mut Vec<Finding>) -> Option<()> {
        for (&instruction, &line) in self.code.iter().zip(&self.lines) {
            let [a, b, c] = [7, 16, 24].map(|shift| (instruction >> shift & 0xFF) as usize);
            let (access, name) = match instruction & 0x7F {
                SETUPVAL => (Access::WritesOuter((*owners.get(b)?)?), self.upvalue_names.get(b)?),
                GETTABUP if owners.get(b)?.is_none() => (Access::ReadsGlobal, self.constants.get(c)?),
                SETTABUP if owners.get(a)?.is_none() => (Access::WritesGlobal, self.constants.get(b)?),
                _ => continue,
            };
            found.push(Finding { access, name: name.clone(), line });
        }
        for inner in &self.inner {
            let owner = |&(is_local, index): &(bool, usize)| {
                if is_local { Some(Some(self.first_line)) } else { owners.get(index).copied() }
            };
            inner.search(&inner.upvalues.iter().map(owner).collect::<Option<Vec<_>>>()?, found)?;
        }
        Some(())
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self, count: usize) -> Option<&[u8]> {
        self.0.split_off(..count)
    }

    fn byte(&mut self) -> Option<u8> {
        self.take(1)?.first().copied()
    }

    fn size(&mut self) -> Option<usize> {
        let mut size = 0;
        loop {
            let byte = self.byte()?;
            size = size << 7 | usize::from(byte & 0x7F);
            if byte & 0x80 != 0 {
                return Some(size);
            }
        }
    }

    fn string(&mut self) -> Option<String> {
        let length = self.size()?.saturating_sub(1);
        Some(String::from_utf8_lossy(self.take(length)?).into_owned())
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.size()?).map(|_| item(self)).collect()
    }

    fn constant(&mut self) -> Option<String> {
        match self.byte()? & 0x0F {
            3 => self.take(8).map(|_| String::new()),
            4 => self.string(),
            _ => Some(String::new()),
        }
    }

    fn function(&mut self) -> Option<Function> {
        let (_source, first_line, _last_line) = (self.string()?, self.size()?, self.size()?);
        self.take(3)?;
        let code = self.list(|reader| Some(u32::from_ne_bytes(reader.take(4)?.try_into().ok()?)))?;
        let constants = self.list(Self::constant)?;
        let upvalues = self.list(|reader| reader.take(3).map(|bytes| (bytes[0] != 0, bytes[1].into())))?;
        let inner = self.list(Self::function)?;
        let steps = self.list(Self::byte)?;
        let mut jumps = self.list(|reader| reader.size().and(reader.size()))?.into_iter();
        self.list(|reader| reader.string().and(reader.size()).and(reader.size()))?;
        let upvalue_names = self.list(Self::string)?;
        let lines = steps.iter().scan(first_line, |line, &step| {
            *line = if step == 0x80 { jumps.next()? } else { line.checked_add_signed(step.cast_signed().into())? };
            Some(*line)
        });
        Some(Function { first_line, code, constants, upvalues, upvalue_names, inner, lines: lines.collect() })
    }
}
