package harness

import (
	"syscall"
	"unsafe"
)

// cpuTime is the whole process's, in nanoseconds, because a goroutine moves between threads.
func cpuTime() int64 {
	const processClock = 2
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano()
}
