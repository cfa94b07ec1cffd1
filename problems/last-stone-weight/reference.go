func lastStoneWeight(stones []int) int {
	pile := maxHeap(stones)
	heap.Init(&pile)
	for len(pile) > 1 {
		first := heap.Pop(&pile).(int)
		second := heap.Pop(&pile).(int)
		if first != second {
			heap.Push(&pile, first-second)
		}
	}
	if len(pile) == 0 {
		return 0
	}
	return pile[0]
}

type maxHeap []int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i] > h[j] }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *maxHeap) Push(item any) {
	*h = append(*h, item.(int))
}

func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
