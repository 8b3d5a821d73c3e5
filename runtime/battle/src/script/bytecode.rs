//! Reads and writes the form that Lua 5.4's compiler gives a script.

/// The signature, the sizes and the samples, and then the count of the chunk's upvalues.
const HEADER: usize = 32;
/// In place of a step from one line to the next: the line is listed apart.
const LISTED: u8 = 0x80;
/// Lua expects a listed line at least this often.
const LISTED_EVERY: usize = 128;

pub struct Chunk<'a> {
    header: &'a [u8],
    pub main: Function<'a>,
}

/// Each slice is a part as it was written, which nothing here needs to change.
pub struct Function<'a> {
    head: &'a [u8],
    first_line: usize,
    pub code: Vec<u32>,
    /// The line of each instruction.
    pub lines: Vec<usize>,
    pub constants: Vec<&'a [u8]>,
    /// For each: whether it is a local of the enclosing function, its index there, and its kind.
    pub upvalues: Vec<&'a [u8]>,
    upvalue_names: Vec<&'a [u8]>,
    pub inner: Vec<Function<'a>>,
    /// Each one's name, and the instructions at which it begins and ends.
    pub locals: Vec<(&'a [u8], [usize; 2])>,
}

impl<'a> Chunk<'a> {
    /// `None` if the dump is not laid out as expected.
    pub fn read(dump: &'a [u8]) -> Option<Self> {
        let (header, rest) = dump.split_at_checked(HEADER)?;
        Some(Self { header, main: BytecodeReader(rest).function()? })
    }

    pub fn write(&self) -> Vec<u8> {
        let mut writer = BytecodeWriter(self.header.to_vec());
        writer.function(&self.main);
        writer.0
    }
}

impl Function<'_> {
    pub fn text_constant(&self, index: usize) -> Option<String> {
        text(self.constants.get(index)?.get(1..)?)
    }

    pub fn upvalue_name(&self, index: usize) -> Option<String> {
        text(self.upvalue_names.get(index)?)
    }
}

fn text(written: &[u8]) -> Option<String> {
    let mut reader = BytecodeReader(written);
    reader.size().map(|_| String::from_utf8_lossy(reader.0).into_owned())
}

struct BytecodeReader<'a>(&'a [u8]);

impl<'a> BytecodeReader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// The bytes that `read` goes over.
    fn part<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<&'a [u8]> {
        let before = self.0;
        read(self).and_then(|_| before.get(..before.len() - self.0.len()))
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

    fn string(&mut self) -> Option<&'a [u8]> {
        self.part(|reader| reader.size().and_then(|size| reader.take(size.saturating_sub(1))))
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.size()?).map(|_| item(self)).collect()
    }

    fn constant(&mut self) -> Option<&'a [u8]> {
        self.part(|reader| match reader.byte()? & 0x0F {
            3 => reader.take(8),
            4 => reader.string(),
            _ => reader.take(0),
        })
    }

    fn function(&mut self) -> Option<Function<'a>> {
        let mut first_line = 0;
        let head = self.part(|reader| {
            (_, first_line, _) = (reader.string()?, reader.size()?, reader.size()?);
            reader.take(3)
        })?;
        let code = self.list(|reader| Some(u32::from_ne_bytes(reader.take(4)?.try_into().ok()?)))?;
        let constants = self.list(Self::constant)?;
        let upvalues = self.list(|reader| reader.take(3))?;
        let inner = self.list(Self::function)?;
        let steps = self.list(Self::byte)?;
        let mut listed = self.list(|reader| reader.size().and(reader.size()))?.into_iter();
        let locals = self.list(|reader| Some((reader.string()?, [reader.size()?, reader.size()?])))?;
        let upvalue_names = self.list(Self::string)?;
        let lines = steps.iter().scan(first_line, |line, &step| {
            *line = if step == LISTED { listed.next()? } else { line.checked_add_signed(step.cast_signed().into())? };
            Some(*line)
        });
        let lines = Some(lines.collect::<Vec<_>>()).filter(|lines| lines.len() == code.len())?;
        Some(Function { head, first_line, code, lines, constants, upvalues, upvalue_names, inner, locals })
    }
}

struct BytecodeWriter(Vec<u8>);

impl BytecodeWriter {
    fn size(&mut self, size: usize) {
        let groups = size.checked_ilog2().unwrap_or(0) / 7;
        self.0.extend((1..=groups).rev().map(|group| (size >> (7 * group) & 0x7F) as u8));
        self.0.push((size & 0x7F) as u8 | 0x80);
    }

    fn list<T>(&mut self, items: &[T], item: impl Fn(&mut Self, &T)) {
        self.size(items.len());
        items.iter().for_each(|each| item(self, each));
    }

    fn parts(&mut self, parts: &[&[u8]]) {
        self.list(parts, |writer, part| writer.0.extend(*part));
    }

    fn function(&mut self, function: &Function<'_>) {
        self.0.extend(function.head);
        self.list(&function.code, |writer, instruction| writer.0.extend(instruction.to_ne_bytes()));
        self.parts(&function.constants);
        self.parts(&function.upvalues);
        self.list(&function.inner, Self::function);
        let (mut previous, mut listed) = (function.first_line, Vec::new());
        self.size(function.lines.len());
        for (at, &line) in function.lines.iter().enumerate() {
            let step = i8::try_from(line as i64 - previous as i64).ok().filter(|_| at % LISTED_EVERY != 0);
            let step = step.map_or(LISTED, i8::cast_unsigned);
            listed.extend((step == LISTED).then_some([at, line]));
            self.0.push(step);
            previous = line;
        }
        self.list(&listed, |writer, pair| pair.iter().for_each(|&size| writer.size(size)));
        self.list(&function.locals, |writer, (name, range)| {
            writer.0.extend(*name);
            range.iter().for_each(|&at| writer.size(at));
        });
        self.parts(&function.upvalue_names);
    }
}
