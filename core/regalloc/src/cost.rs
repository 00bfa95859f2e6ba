//! The allocator's prices. One is a load or a store that runs once for each call of the function.

/// What an instruction costs for its size alone, as a frequency.
const SIZE: f32 = 0.2;
/// Frequencies are cut off here, so that their sums stay exact enough.
const MAX_FREQUENCY: f32 = 1e7;

/// The time that a copy between registers takes.
const COPY: f32 = 0.5;
/// Computing a value again from its recipe, for each instruction.
pub const RECOMPUTE: f32 = 0.5;
/// A use that follows another closely, and so will likely find the value still in a register.
pub const REPEATED_USE: f32 = 0.6;
/// Saving and restoring one more register.
pub const NEW_SAVE: f32 = 1.7;
/// The part of what a hoisted value saves that counts towards a new save. Loops often run less than is guessed.
pub const HOISTED_SAVING: f32 = 0.25;
/// A home with holes must cost no more than this part of the next best choice, as its price is a low guess.
pub const HOLE_MARGIN: f32 = 0.5;
/// Missing a short encoding.
pub const LONG_FORM: f32 = SIZE / 32.0;

/// The price of a copy where an instruction has this `weight`.
pub fn copy(weight: f32) -> f32 {
    (weight - SIZE) * COPY + SIZE
}

/// The price of an instruction that runs with this frequency.
pub fn weight(frequency: f32) -> f32 {
    frequency.min(MAX_FREQUENCY) + SIZE
}
