func decodeString(s string) string {
	current, count := "", 0
	// The text and the count in front of each open bracket.
	type saved struct {
		before string
		times  int
	}
	var stack []saved
	for _, c := range s {
		switch {
		case c >= '0' && c <= '9':
			count = count*10 + int(c-'0')
		case c == '[':
			stack = append(stack, saved{current, count})
			current, count = "", 0
		case c == ']':
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			current = top.before + strings.Repeat(current, top.times)
		default:
			current += string(c)
		}
	}
	return current
}
