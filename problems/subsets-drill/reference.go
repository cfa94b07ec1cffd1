func countTeams(skills []int, low int, high int) int {
	var explore func(i, total int) int
	explore = func(i, total int) int {
		// Base case: every item is decided, so this is one subset.
		if i == len(skills) {
			if low <= total && total <= high {
				return 1
			}
			return 0
		}
		leave := explore(i+1, total)
		take := explore(i+1, total+skills[i])
		return leave + take
	}
	return explore(0, 0)
}
