//! The options that choose a processor, which several commands share.

use crate::Options;

#[derive(clap::Args)]
pub struct Processor {
    /// The target triple
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// The processor
    #[arg(long, value_name = "CPU")]
    mcpu: Option<String>,
    /// Features to turn on or off, such as +a,-b
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// The calling convention
    #[arg(long, value_name = "ABI")]
    target_abi: Option<String>,
}

impl Processor {
    pub fn options(&self) -> Options {
        Options {
            triple: self.mtriple.clone(),
            cpu: self.mcpu.clone(),
            features: self.mattr.iter().filter(|change| !change.is_empty()).cloned().collect(),
            abi: self.target_abi.clone(),
            ..Options::default()
        }
    }
}
