//! What a reader needs to know of the machine and the program that were measured.

use std::{env::consts, fmt};

use serde::Serialize;
use sysinfo::{CpuRefreshKind, System};

#[derive(Serialize)]
pub struct Machine {
    version: &'static str,
    processor: String,
    /// With the architecture.
    system: String,
    vector_path: &'static str,
}

impl Machine {
    pub fn this() -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION"),
            processor: processor().unwrap_or_else(|| "unknown".into()),
            system: format!("{} {}", consts::OS, consts::ARCH),
            vector_path: twistable::vector_path(),
        }
    }
}

fn processor() -> Option<String> {
    let mut system = System::new().ok()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let name = system.cpus().first()?.brand().trim();
    (!name.is_empty()).then(|| name.into())
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, processor, system, vector_path } = self;
        write!(f, "twistable {version}, {system}, processor {processor}, vector path {vector_path}")
    }
}
