func reorderList(head *ListNode) {
	slow, fast := head, head.Next
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
	}
	rest := slow.Next
	slow.Next = nil

	var back *ListNode
	for rest != nil {
		next := rest.Next
		rest.Next = back
		back, rest = rest, next
	}

	// The front half is never the shorter, so every back node has one
	// to follow.
	for front := head; back != nil; {
		nextFront, nextBack := front.Next, back.Next
		front.Next, back.Next = back, nextFront
		front, back = nextFront, nextBack
	}
}
