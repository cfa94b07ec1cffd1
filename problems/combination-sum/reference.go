func combinationSum(candidates []int, target int) [][]int {
	var found [][]int
	var extend func(start, remaining int, chosen []int)
	extend = func(start, remaining int, chosen []int) {
		if remaining == 0 {
			found = append(found, slices.Clone(chosen))
			return
		}
		for i := start; i < len(candidates); i++ {
			if next := candidates[i]; next <= remaining {
				// This candidate may repeat, but earlier ones are done
				// with: one order for each answer.
				extend(i, remaining-next, append(chosen, next))
			}
		}
	}
	extend(0, target, nil)
	return found
}
