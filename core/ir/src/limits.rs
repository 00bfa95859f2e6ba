//! The sizes past which a module is refused.

/// How deeply types, and constants, may nest. Code may recurse over either.
pub const NESTING: u32 = 256;
/// The widest integer type, in bits.
pub const INT_BITS: u32 = 1 << 16;
/// The most elements in a vector.
pub const VECTOR_LEN: u32 = 1 << 16;
/// The largest type, in bytes.
pub const TYPE_SIZE: u64 = 1 << 60;
/// The most attributes in one set, and the most metadata attachments on one instruction.
pub const ANNOTATIONS: usize = 512;
/// The longest source text, in bytes.
pub const SOURCE_LEN: usize = 1 << 31;
