func isNStraightHand(hand []int, groupSize int) bool {
	counts := map[int]int{}
	for _, card := range hand {
		counts[card]++
	}
	slices.Sort(hand)
	for _, first := range hand {
		if counts[first] == 0 {
			continue
		}
		// The smallest card left must start a straight.
		for card := first; card < first+groupSize; card++ {
			if counts[card] == 0 {
				return false
			}
			counts[card]--
		}
	}
	return true
}
