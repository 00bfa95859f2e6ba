//! How to compile.

pub use dagsmith_emit::Format;

/// How to compile. What is left as `None` comes from the module.
#[derive(Clone, Default, Debug)]
pub struct Options {
    /// The target triple, of which the architecture chooses the target.
    pub triple: Option<String>,
    /// The processor, whose features are added to each function's own.
    pub cpu: Option<String>,
    /// Features to turn on (`+name`) or off (`-name`), after all others. `+reserve-REGISTER` keeps a register free.
    pub features: Vec<String>,
    /// The calling convention. Without one here or in the module, it is the one that uses the most features.
    pub abi: Option<String>,
    /// Whether the code must be position-independent.
    pub position_independent: Option<bool>,
    /// Where static code may be linked.
    pub code_model: Option<CodeModel>,
    /// Whether to leave out the work that only makes the code better, as `-O0` does.
    pub skip_optimization: bool,
    /// Whether to make bytes or assembly text.
    pub format: Format,
    /// Whether each function gets a section of its own.
    pub function_sections: bool,
    /// Whether each variable gets a section of its own.
    pub data_sections: bool,
    /// Whether calls between the module's functions keep their full reach, for a loader that places each on its own.
    pub far_calls: bool,
    /// Whether functions compile in parallel, on the current `rayon` pool. The output is the same either way.
    pub parallel: bool,
    /// Whether to prove each function's register allocation right, which is slow.
    pub check_allocation: bool,
    /// Whether to measure each phase, for [`Compiler::timings`](crate::Compiler::timings).
    pub time_phases: bool,
}

/// Where static code may be linked.
#[derive(Clone, Copy, PartialEq, Eq, Debug, clap::ValueEnum)]
pub enum CodeModel {
    /// At an address that the target's short absolute form reaches.
    Small,
    /// Anywhere, if all of it is within reach of pc-relative addresses.
    Medium,
}
