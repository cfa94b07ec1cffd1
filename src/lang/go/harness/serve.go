// Package harness reads cases, calls a Go solution and writes replies.
package harness

import (
	"bufio"
	"encoding/binary"
	"io"
	"os"
	"runtime/debug"
	"slices"
)

// 100,000 calls deep, with over 600 bytes for each.
const stackBytes = 64 << 20

// In a request's first byte: another request follows, so the reply may wait, and needs no timing.
const batched = 0x80

// This runs before any of the solution's globals is set.
func init() {
	debug.SetMaxStack(stackBytes)
}

// Serve answers cases until drill has no more. The constructor's Value is nil if there is none.
func Serve(constructor Function, functions ...Function) {
	requests := bufio.NewReaderSize(os.NewFile(3, "requests"), 64<<10)
	out := &output{file: os.NewFile(4, "replies")}

	var loaded *solution
	isLoaded := reply(out, func() {
		loaded = load(readSignature(os.Args[1]), constructor, functions)
		out.list(1)
		out.text("ready")
	})
	out.send()
	os.Args = os.Args[:1]

	var length [4]byte
	var request []byte
	in := &input{}
	for isLoaded {
		if _, err := io.ReadFull(requests, length[:]); err != nil {
			return
		}
		size := int(binary.LittleEndian.Uint32(length[:]))
		request = slices.Grow(request[:0], size)[:size]
		if _, err := io.ReadFull(requests, request); err != nil {
			return
		}
		*in = input{bytes: request[1:]}
		isBatched, clock := request[0]&batched != 0, cpuTime
		if isBatched {
			clock = func() int64 { return 0 }
		}
		reply(out, func() {
			out.list(4)
			out.text("answer")
			out.integer(loaded.answer(in, out, clock))
			out.null()
		})
		if !isBatched {
			out.send()
		}
	}
}

// reply adds what work writes, or else the reason why it panicked.
func reply(out *output, work func()) (hasFinished bool) {
	defer func() {
		if cause := recover(); cause != nil {
			out.start()
			describe(cause, out)
		}
		out.finish()
	}()
	out.start()
	work()
	return true
}
