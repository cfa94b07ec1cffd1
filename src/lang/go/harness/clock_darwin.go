package harness

import "syscall"

// cpuTime is the whole process's, in nanoseconds. Here Go offers no finer clock without cgo.
func cpuTime() int64 {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return usage.Utime.Nano() + usage.Stime.Nano()
}
