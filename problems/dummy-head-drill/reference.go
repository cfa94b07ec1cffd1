func removeBelow(head *ListNode, limit int) *ListNode {
	// With a dummy in front, the first node is no special case.
	dummy := &ListNode{}
	tail := dummy
	for node := head; node != nil; node = node.Next {
		if node.Val >= limit {
			tail.Next = node
			tail = node
		}
	}
	// Removed nodes may still follow the last one that was kept.
	tail.Next = nil
	return dummy.Next
}
