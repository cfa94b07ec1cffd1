func removeNthFromEnd(head *ListNode, n int) *ListNode {
	// With a dummy node before it, the head is no special case.
	dummy := &ListNode{Next: head}
	ahead, behind := dummy, dummy
	for range n {
		ahead = ahead.Next
	}
	// When ahead is the last node, behind is just before the one to go.
	for ahead.Next != nil {
		ahead, behind = ahead.Next, behind.Next
	}
	behind.Next = behind.Next.Next
	return dummy.Next
}
