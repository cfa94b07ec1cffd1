func twoSum(numbers []int, target int) []int {
	left, right := 0, len(numbers)-1
	for left < right {
		switch sum := numbers[left] + numbers[right]; {
		case sum < target:
			// Too small even with the largest partner that is left.
			left++
		case sum > target:
			right--
		default:
			return []int{left + 1, right + 1}
		}
	}
	return nil
}
