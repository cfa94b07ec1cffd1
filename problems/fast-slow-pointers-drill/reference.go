func countBetterDays(head *ListNode) int {
	slow, fast := head, head
	count := 0
	// Two steps are safe only if both fast and fast.Next exist.
	for fast != nil && fast.Next != nil {
		// When slow is on day d, fast.Next is day 2d.
		if fast.Next.Val > slow.Val {
			count++
		}
		slow = slow.Next
		fast = fast.Next.Next
	}
	return count
}
