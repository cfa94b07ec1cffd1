func findMedianSortedArrays(nums1 []int, nums2 []int) float64 {
	a, b := nums1, nums2
	if len(a) > len(b) {
		a, b = b, a
	}
	total := len(a) + len(b)
	// The smaller half takes i items from a, and half - i from b.
	half := (total + 1) / 2
	low, high := 0, len(a)
	for low < high {
		i := (low + high) / 2
		if a[i] < b[half-i-1] {
			low = i + 1
		} else {
			high = i
		}
	}
	i, j := low, half-low
	left := max(item(a, i-1), item(b, j-1))
	if total%2 == 1 {
		return float64(left)
	}
	right := min(item(a, i), item(b, j))
	return float64(left+right) / 2
}

func item(nums []int, index int) int {
	if index < 0 {
		return math.MinInt
	}
	if index >= len(nums) {
		return math.MaxInt
	}
	return nums[index]
}
