// Generated from the specs by `cargo xtask regen`. Do not edit.

/// Every mode of every target.
pub static BUILT_IN: &[&crate::backend::Target] = &[
    &riscv::rv32::TARGET,
    &riscv::rv64::TARGET,
];
/// The rules that all targets share.
pub mod prelude {
    include!("prelude.rs");
}
/// The target `riscv`.
pub mod riscv {
    /// The mode `rv32`.
    pub mod rv32 {
        mod machine {
            include!("riscv/rv32/machine.rs");
        }
        mod rules {
            include!("riscv/rv32/rules.rs");
        }
        mod steps {
            include!("riscv/rv32/steps.rs");
        }
        pub use self::{machine::MACHINE, rules::RULES};
        /// All that is needed to compile for this mode.
        pub static TARGET: crate::backend::Target = crate::backend::Target {
            machine: &MACHINE,
            rules: &RULES,
            steps: steps::STEPS,
            prelude: &super::super::prelude::PRELUDE,
        };
    }
    /// The mode `rv64`.
    pub mod rv64 {
        mod machine {
            include!("riscv/rv64/machine.rs");
        }
        mod rules {
            include!("riscv/rv64/rules.rs");
        }
        mod steps {
            include!("riscv/rv64/steps.rs");
        }
        pub use self::{machine::MACHINE, rules::RULES};
        /// All that is needed to compile for this mode.
        pub static TARGET: crate::backend::Target = crate::backend::Target {
            machine: &MACHINE,
            rules: &RULES,
            steps: steps::STEPS,
            prelude: &super::super::prelude::PRELUDE,
        };
    }
}
