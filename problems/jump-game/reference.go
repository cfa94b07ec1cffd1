func canJump(nums []int) bool {
	// Every index up to reach can be landed on, since a jump may be cut
	// short.
	reach := 0
	for i, jump := range nums {
		if i > reach {
			return false
		}
		reach = max(reach, i+jump)
	}
	return true
}
