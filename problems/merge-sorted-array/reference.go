func merge(nums1 []int, m int, nums2 []int, n int) {
	i, j := m-1, n-1
	// Once nums2 is used up, the rest of nums1 is already in place.
	for write := m + n - 1; j >= 0; write-- {
		if i >= 0 && nums1[i] > nums2[j] {
			nums1[write] = nums1[i]
			i--
		} else {
			nums1[write] = nums2[j]
			j--
		}
	}
}
