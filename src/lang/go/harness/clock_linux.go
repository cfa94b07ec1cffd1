package harness

import (
	"runtime"
	"syscall"
	"unsafe"
)

// A goroutine would otherwise move between threads, and so between clocks.
func init() {
	runtime.LockOSThread()
}

// cpuTime is this thread's, in nanoseconds. Under a CPU limit, the process's clock moves only in ticks.
func cpuTime() int64 {
	const threadClock = 3
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, threadClock, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano()
}
