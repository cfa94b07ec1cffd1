package harness

import (
	"fmt"
	"io"
	"path"
	"runtime"
	"strings"
)

// What src/lang/go/mod.rs has the compiler call the solution.
const solutionFile = "solution.go"

const longestMessage = 2000

// wrongSignature is the panic for a function that the card's values do not fit.
type wrongSignature struct {
	message string
	line    int
}

// malformed is the panic for a result that is no value. It follows "The solution returned".
type malformed string

// describe writes the reply for a panic. Call it while the panic's stack is still there.
func describe(cause any, out *output) {
	switch cause := cause.(type) {
	case malformed:
		out.list(4)
		out.text("answer")
		out.tagged(malformedTag, string(cause))
		out.integer(0)
		out.null()
	case wrongSignature:
		writeFailure(out, "signature", cause.message, cause.line)
	default:
		message := fmt.Sprint("panic: ", cause)
		if cause == io.EOF {
			message += ". There is no standard input: the input comes as arguments."
		}
		writeFailure(out, "runtime", message[:min(len(message), longestMessage)], innermostLine())
	}
}

func writeFailure(out *output, kind, message string, line int) {
	out.list(3)
	out.text(kind)
	out.text(strings.ToValidUTF8(message, "?"))
	if line > 0 {
		out.integer(int64(line))
	} else {
		out.null()
	}
}

// innermostLine is 0 if the stack holds none of the solution's lines.
func innermostLine() int {
	addresses := make([]uintptr, 128)
	frames := runtime.CallersFrames(addresses[:runtime.Callers(0, addresses)])
	for {
		frame, hasMore := frames.Next()
		if path.Base(frame.File) == solutionFile {
			return frame.Line
		}
		if !hasMore {
			return 0
		}
	}
}
