//! The system calls that reach outside a process and that Landlock does not cover.

use super::Role;
use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};
use std::collections::BTreeMap;
use std::io;

/// Stands for the child's own id, which is not known until after the fork.
const OWN_PID: u32 = 0x7fd1_2111;

const NETWORK: [c_long; 2] = [SYS_socket, SYS_io_uring_setup];
const OTHER_PROCESSES: [c_long; 10] = [
    SYS_tkill,
    SYS_pidfd_send_signal,
    SYS_pidfd_getfd,
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_setpriority,
    SYS_ioprio_set,
    SYS_sched_setscheduler,
    SYS_sched_setattr,
];
const FILE_METADATA: [c_long; 13] = [
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_truncate,
    SYS_fallocate,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
];
/// fchmodat2, setxattrat, removexattrat and file_setattr: the same numbers on every architecture.
const NEW_FILE_METADATA: [c_long; 4] = [452, 463, 466, 469];
const SHARED_WITH_THE_SYSTEM: [c_long; 16] = [
    SYS_socketpair,
    SYS_unshare,
    SYS_setns,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgctl,
    SYS_semget,
    SYS_semctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
];
#[cfg(target_arch = "x86_64")]
const LEGACY: &[c_long] =
    &[SYS_fork, SYS_vfork, SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const LEGACY: &[c_long] = &[];

const F_SETOWN_EX: u64 = 15;
const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;

pub struct Filters(Vec<BpfProgram>);

impl Filters {
    /// `None` where the kernel or the architecture has no seccomp filters.
    pub fn new(role: Role) -> Result<Option<Filters>> {
        let action = SECCOMP_RET_ERRNO;
        // SAFETY: the call only reads `action`.
        let is_available =
            unsafe { syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) } == 0;
        let (true, Ok(architecture)) = (is_available, std::env::consts::ARCH.try_into()) else {
            return Ok(None);
        };
        let mut denied: BTreeMap<i64, Vec<SeccompRule>> =
            NETWORK.into_iter().map(|call| (call, Vec::new())).collect();
        if role == Role::Solution {
            denied.extend(solution_rules()?);
        }
        let refusal = SeccompAction::Errno(EPERM as u32);
        let filter = SeccompFilter::new(denied, SeccompAction::Allow, refusal, architecture)?;
        Ok(Some(Filters(vec![filter.try_into()?, unreadable_calls()])))
    }

    pub fn apply(&mut self) -> io::Result<()> {
        for program in &mut self.0 {
            for instruction in program.iter_mut().filter(|instruction| instruction.k == OWN_PID) {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(program).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

/// A call is refused when any of its rules holds, or when it has none.
fn solution_rules() -> Result<Vec<(i64, Vec<SeccompRule>)>> {
    let when = |argument: u8, test: SeccompCmpOp, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let always =
        [&OTHER_PROCESSES[..], &FILE_METADATA, &NEW_FILE_METADATA, &SHARED_WITH_THE_SYSTEM, LEGACY];
    let mut rules: Vec<(i64, Vec<SeccompRule>)> =
        always.concat().into_iter().map(|call| (call, Vec::new())).collect();
    for signalling in [SYS_kill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo] {
        rules.push((signalling, vec![when(0, Ne, OWN_PID.into())?]));
    }
    for own_only in [SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setparam] {
        rules.push((own_only, vec![when(0, Ne, 0)?]));
    }
    rules.extend([
        // Threads, but no processes: then none can be left behind.
        (SYS_clone, vec![when(0, MaskedEq(CLONE_THREAD as u64), 0)?]),
        (SYS_prctl, vec![when(0, Eq, PR_SET_PDEATHSIG as u64)?]),
        // A file's owner is sent SIGIO.
        (SYS_fcntl, vec![when(1, Eq, F_SETOWN as u64)?, when(1, Eq, F_SETOWN_EX)?]),
        (
            SYS_ioctl,
            vec![
                when(1, Eq, TIOCSTI as _)?,
                when(1, Eq, FS_IOC_SETFLAGS as _)?,
                when(1, Eq, FS_IOC_FSSETXATTR)?,
            ],
        ),
    ]);
    Ok(rules)
}

/// Calls that the main filter cannot judge: clone3 keeps its flags in memory, and the x32 calls
/// have other numbers. "Not implemented" makes the C library fall back to plain clone.
fn unreadable_calls() -> BpfProgram {
    const FIRST_X32_CALL: u32 = 0x4000_0000;
    let instruction = |code: u32, k: u32, jt: u8| sock_filter { code: code as u16, jt, jf: 0, k };
    vec![
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_X32_CALL, 2),
        instruction(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3 as u32, 1),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
    ]
}
