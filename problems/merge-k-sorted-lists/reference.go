func mergeKLists(lists []*ListNode) *ListNode {
	// The first node of each list that has any left.
	fronts := &nodeHeap{}
	for _, head := range lists {
		if head != nil {
			heap.Push(fronts, head)
		}
	}
	dummy := &ListNode{}
	for tail := dummy; fronts.Len() > 0; tail = tail.Next {
		node := heap.Pop(fronts).(*ListNode)
		tail.Next = node
		if node.Next != nil {
			heap.Push(fronts, node.Next)
		}
	}
	return dummy.Next
}

type nodeHeap []*ListNode

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return h[i].Val < h[j].Val }
func (h nodeHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *nodeHeap) Push(item any) {
	*h = append(*h, item.(*ListNode))
}

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
