func middleNode(head *ListNode) *ListNode {
	slow, fast := head, head
	// fast is always twice as far from the head as slow.
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
	}
	return slow
}
