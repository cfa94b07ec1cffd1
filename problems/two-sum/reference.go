func twoSum(nums []int, target int) []int {
	positions := map[int]int{}
	for i, num := range nums {
		// Looking before inserting keeps a number from pairing with
		// itself.
		if partner, ok := positions[target-num]; ok {
			return []int{partner, i}
		}
		positions[num] = i
	}
	return nil
}
