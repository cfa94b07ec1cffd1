func moveCards(source *ListNode, pile *ListNode, k int) *ListNode {
	previous, current := pile, source
	for moves := 0; current != nil && moves < k; moves++ {
		// Save the way to the rest before the link is turned round.
		following := current.Next
		current.Next = previous
		previous, current = current, following
	}
	return previous
}
