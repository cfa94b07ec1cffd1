func calculate(s string) int {
	total, sign, number := 0, 1, 0
	// The total and the sign in front of each open parenthesis.
	type saved struct{ total, sign int }
	var stack []saved
	for _, c := range s {
		switch {
		case c >= '0' && c <= '9':
			number = number*10 + int(c-'0')
		case c == '+' || c == '-':
			total += sign * number
			number, sign = 0, 1
			if c == '-' {
				sign = -1
			}
		case c == '(':
			stack = append(stack, saved{total, sign})
			total, sign = 0, 1
		case c == ')':
			// The parentheses now act as one number.
			number = total + sign*number
			outer := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			total, sign = outer.total, outer.sign
		}
	}
	return total + sign*number
}
