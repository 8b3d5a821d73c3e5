//! Makes `..` write what is not a number as `nan` everywhere. Left alone, it shows a sign that depends on the
//! processor. The compiled code is changed, since a call in the source would be slow, and would keep Lua from naming
//! the variable when one is `nil`.

use super::bytecode::Function;

const LOADK: u32 = 3;
const CONCAT: u32 = 53;
const JMP: u32 = 56;
const EQ: u32 = 57;
const FORLOOP: u32 = 73;
const FORPREP: u32 = 74;
const TFORPREP: u32 = 75;
const TFORLOOP: u32 = 77;
/// What is added to the distance of a `JMP`, so that it is never negative.
const JUMP_BIAS: usize = (1 << 24) - 1;

/// The constant: the tag of a float, and then its bytes.
static NAN: [u8; 9] = {
    let [a, b, c, d, e, f, g, h] = 0x7FF8_0000_0000_0000_u64.to_ne_bytes();
    [0x13, a, b, c, d, e, f, g, h]
};

/// The registers that an instruction joins.
fn operands(instruction: u32) -> std::ops::Range<u32> {
    let (first, count) = (instruction >> 7 & 0xFF, instruction >> 16 & 0xFF);
    if instruction & 0x7F == CONCAT { first..first + count } else { 0..0 }
}

/// The instruction with this in all of its bits from `shift` on, if it fits.
fn with_operand(instruction: u32, shift: u32, operand: usize) -> Option<u32> {
    let operand = u32::try_from(operand).ok().filter(|operand| operand >> (32 - shift) == 0)?;
    Some(instruction & ((1 << shift) - 1) | operand << shift)
}

fn jump(from: usize, to: usize) -> Option<u32> {
    with_operand(JMP, 7, (to + JUMP_BIAS).checked_sub(from + 1)?)
}

/// Before each `..`, an operand that does not equal itself jumps to the function's end, is replaced, and jumps back.
/// `None` if the function grows too long for a jump.
pub fn drop_signs_of_nan(function: &mut Function<'_>) -> Option<()> {
    function.inner.iter_mut().try_for_each(drop_signs_of_nan)?;
    // Where each instruction starts once it has its tests before it, and then where the last ends.
    let mut starts = vec![0];
    for &instruction in &function.code {
        starts.push(starts.last()? + 2 * operands(instruction).len() + 1);
    }
    let (end, mut body, mut tail) = (*starts.last()?, Vec::new(), Vec::new());
    for (at, (&instruction, &line)) in function.code.iter().zip(&function.lines).enumerate() {
        for register in operands(instruction) {
            body.push((EQ | register << 7 | register << 16, line));
            body.push((jump(body.len(), end + tail.len())?, line));
            tail.push((with_operand(LOADK | register << 7, 15, function.constants.len())?, line));
            tail.push((jump(end + tail.len(), body.len())?, line));
        }
        let (next, distance) = (body.len() + 1, (instruction >> 15) as usize);
        let moved = match instruction & 0x7F {
            JMP => jump(body.len(), *starts.get((at + 1 + (instruction >> 7) as usize).checked_sub(JUMP_BIAS)?)?)?,
            FORPREP | TFORPREP => with_operand(instruction, 15, starts.get(at + 1 + distance)? - next)?,
            FORLOOP | TFORLOOP => with_operand(instruction, 15, next - starts.get((at + 1).checked_sub(distance)?)?)?,
            _ => instruction,
        };
        body.push((moved, line));
    }
    for at in function.locals.iter_mut().flat_map(|(_, range)| range) {
        *at = *starts.get(*at)?;
    }
    function.constants.extend((!tail.is_empty()).then_some(&NAN[..]));
    (function.code, function.lines) = body.into_iter().chain(tail).unzip();
    Some(())
}
