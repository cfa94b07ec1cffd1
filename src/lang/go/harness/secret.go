package harness

import "os"

// The state of the function that the judge supplies, which src/lang/go/supplied.rs writes.
var secret, callsMade = 1, 0

// CompareToSecret gives -1, 0 or 1, and ends the process at one call too many.
func CompareToSecret(argument, mostCalls, exitCode int) int {
	if callsMade++; callsMade > mostCalls {
		os.Exit(exitCode)
	}
	return min(max(argument, secret-1), secret+1) - secret
}
