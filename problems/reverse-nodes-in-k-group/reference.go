func reverseKGroup(head *ListNode, k int) *ListNode {
	dummy := &ListNode{Next: head}
	before := dummy
	for {
		first, after := before.Next, before.Next
		for range k {
			if after == nil {
				return dummy.Next
			}
			after = after.Next
		}
		// Starting prev at after joins the group to the rest.
		prev, node := after, first
		for node != after {
			following := node.Next
			node.Next = prev
			prev, node = node, following
		}
		before.Next = prev
		before = first
	}
}
