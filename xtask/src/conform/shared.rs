//! A shared library and a program that uses it, both of which we compile.

use std::path::Path;

use anyhow::Result;

use super::bare::checking_compiler;
use crate::programs::Toolchain;
use crate::tools::{cache, run};

/// The program checks itself.
pub fn check(toolchain: Toolchain, dagsmith: &Path) -> Result<String> {
    let folder = cache(&[toolchain.triple, "shared"])?;
    let (library, program) = (folder.join("library.so"), folder.join("user.elf"));
    for extension in ["o", "s"] {
        let compile = |name: &str, model: &str| {
            let source = crate::repository().join(format!("xtask/programs/shared/{name}.c"));
            let [ir, compiled] = ["ll", extension].map(|extension| folder.join(name).with_extension(extension));
            run(toolchain.clang().args(["-O2", "-S", "-emit-llvm", model]).arg(source).arg("-o").arg(&ir))?;
            toolchain.compile(checking_compiler(dagsmith), &ir, &compiled).map(|_| compiled)
        };
        let link = |kind: &str, inputs: &[&Path], to: &Path| {
            run(toolchain.clang().args(["-fuse-ld=lld", kind]).args(inputs).arg("-o").arg(to))
        };
        link("-shared", &[&compile("library", "-fPIC")?], &library)?;
        link("-pie", &[&compile("user", "-fPIE")?, &library], &program)?;
        toolchain.run(&program, 1)?;
    }
    Ok("symbols are replaced, and each thread has its own variables".to_owned())
}
