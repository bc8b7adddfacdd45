//! How much memory this process can count on. Linux promises more than it has, and kills those
//! who take it at its word, so the store asks first.

use std::{fs, path::Path};

/// Where one version of the control groups keeps a group's limit and use.
struct Hierarchy {
    controller: &'static str,
    mount: &'static str,
    limit_file: &'static str,
    /// The line of `memory.stat` that counts what cannot be evicted, unlike the page cache.
    used_field: &'static str,
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        mount: "sys/fs/cgroup",
        limit_file: "memory.max",
        used_field: "anon",
    },
    Hierarchy {
        controller: "memory",
        mount: "sys/fs/cgroup/memory",
        limit_file: "memory.limit_in_bytes",
        used_field: "total_rss",
    },
];

/// The least that the machine and this process's control groups have left, where the system says.
pub fn available() -> Option<u64> {
    available_under(Path::new("/"))
}

/// How much more this process may map or allocate, if `ulimit -v` or `ulimit -d` limits that.
pub fn address_space() -> Option<u64> {
    address_space_under(Path::new("/"))
}

fn address_space_under(root: &Path) -> Option<u64> {
    let limits = fs::read_to_string(root.join("proc/self/limits")).ok()?;
    let left = |(name, used): (&str, &str)| {
        let soft_limit =
            limits.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?;
        let used = field(&root.join("proc/self/status"), used)? * 1024;
        Some(soft_limit.parse::<u64>().ok()?.saturating_sub(used))
    };
    [("Max address space", "VmSize:"), ("Max data size", "VmData:")]
        .into_iter()
        .filter_map(left)
        .min()
}

fn available_under(root: &Path) -> Option<u64> {
    let machine = field(&root.join("proc/meminfo"), "MemAvailable:").map(|kib| kib * 1024);
    let groups = fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_default();
    let limited = HIERARCHIES.iter().filter_map(|hierarchy| hierarchy.free_bytes(root, &groups));
    limited.chain(machine).min()
}

impl Hierarchy {
    fn free_bytes(&self, root: &Path, groups: &str) -> Option<u64> {
        let own_group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            controllers.split(',').any(|name| name == self.controller).then_some(group)
        })?;
        let room_in = |group: &Path| {
            let group = root.join(self.mount).join(group);
            let limit = fs::read_to_string(group.join(self.limit_file)).ok()?;
            let used = field(&group.join("memory.stat"), self.used_field).unwrap_or(0);
            Some(limit.trim().parse::<u64>().ok()?.saturating_sub(used))
        };
        Path::new(own_group).ancestors().filter_map(room_in).min()
    }
}

/// The number after `name`, in a file of such pairs.
fn field(path: &Path, name: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    text.split_whitespace().skip_while(|&word| word != name).nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root_with(files: &[(&str, &str)]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        root
    }

    fn available_with(files: &[(&str, &str)]) -> Option<u64> {
        available_under(root_with(files).path())
    }

    #[test]
    fn a_limit_on_address_space_counts_what_is_mapped() {
        let left = |limits| {
            let status = ("proc/self/status", "VmSize:\t 3 kB\nVmData:\t 1 kB\n");
            address_space_under(root_with(&[("proc/self/limits", limits), status]).path())
        };
        assert_eq!(
            left("Max data size unlimited unlimited\nMax address space unlimited unlimited"),
            None
        );
        assert_eq!(
            left("Max data size unlimited unlimited\nMax address space 4000 9000 bytes"),
            Some(928)
        );
    }

    #[test]
    fn the_tightest_limit_counts() {
        let machine = ("proc/meminfo", "MemTotal: 90 kB\nMemAvailable: 8 kB\n");
        assert_eq!(available_with(&[]), None);
        assert_eq!(available_with(&[machine]), Some(8192));
        let limited_parent = [
            machine,
            ("proc/self/cgroup", "0::/jobs/one\n"),
            ("sys/fs/cgroup/jobs/one/memory.max", "max\n"),
            ("sys/fs/cgroup/jobs/memory.max", "5000\n"),
            ("sys/fs/cgroup/jobs/memory.stat", "anon 1000\nfile 3000\n"),
        ];
        assert_eq!(available_with(&limited_parent), Some(4000));
        let older_container = [
            machine,
            ("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/one\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n"),
            ("sys/fs/cgroup/memory/memory.stat", "rss 1\ntotal_rss 500\n"),
        ];
        assert_eq!(available_with(&older_container), Some(2500));
    }
}
