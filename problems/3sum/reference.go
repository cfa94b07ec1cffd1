func threeSum(nums []int) [][]int {
	sort.Ints(nums)
	var triples [][]int
	for first := range nums {
		// An earlier copy has already found all the triples that start
		// with this value.
		if first > 0 && nums[first] == nums[first-1] {
			continue
		}
		left, right := first+1, len(nums)-1
		for left < right {
			switch sum := nums[first] + nums[left] + nums[right]; {
			case sum < 0:
				left++
			case sum > 0:
				right--
			default:
				triple := []int{nums[first], nums[left], nums[right]}
				triples = append(triples, triple)
				left++
				for left < right && nums[left] == nums[left-1] {
					left++
				}
			}
		}
	}
	return triples
}
