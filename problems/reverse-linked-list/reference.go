func reverseList(head *ListNode) *ListNode {
	var reversed *ListNode
	for head != nil {
		// Save the way to the rest before the link is turned round.
		rest := head.Next
		head.Next = reversed
		reversed, head = head, rest
	}
	return reversed
}
