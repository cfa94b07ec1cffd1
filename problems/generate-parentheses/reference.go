func generateParenthesis(n int) []string {
	var found []string
	var path []byte
	var extend func(opened, closed int)
	extend = func(opened, closed int) {
		if closed == n {
			found = append(found, string(path))
			return
		}
		if opened < n {
			path = append(path, '(')
			extend(opened+1, closed)
			path = path[:len(path)-1]
		}
		// A ')' needs an earlier '(' that is still open.
		if closed < opened {
			path = append(path, ')')
			extend(opened, closed+1)
			path = path[:len(path)-1]
		}
	}
	extend(0, 0)
	return found
}
