func hasCycle(head *ListNode) bool {
	slow, fast := head, head
	// Inside a cycle the fast pointer gains one node a round, so it
	// cannot skip the slow one.
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
		if slow == fast {
			return true
		}
	}
	return false
}
