func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var found [][]int
	var chosen []int
	var extend func(start, remaining int)
	extend = func(start, remaining int) {
		if remaining == 0 {
			found = append(found, slices.Clone(chosen))
			return
		}
		for i := start; i < len(candidates); i++ {
			if candidates[i] > remaining {
				break
			}
			// This value has already been tried in this place.
			if i > start && candidates[i] == candidates[i-1] {
				continue
			}
			chosen = append(chosen, candidates[i])
			extend(i+1, remaining-candidates[i])
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(0, target)
	return found
}
