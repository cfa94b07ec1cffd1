func evalRPN(tokens []string) int {
	var stack []int
	for _, token := range tokens {
		if number, err := strconv.Atoi(token); err == nil {
			stack = append(stack, number)
			continue
		}
		// The right operand was pushed last.
		left, right := stack[len(stack)-2], stack[len(stack)-1]
		stack = stack[:len(stack)-2]
		switch token {
		case "+":
			stack = append(stack, left+right)
		case "-":
			stack = append(stack, left-right)
		case "*":
			stack = append(stack, left*right)
		default:
			stack = append(stack, left/right)
		}
	}
	return stack[0]
}
