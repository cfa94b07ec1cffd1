func trimTallestHedges(heights []int, cuts int) int {
	hedges := maxHeap(heights)
	heap.Init(&hedges)
	for range cuts {
		// The tallest is on top. Fix sinks it to its new place.
		hedges[0] /= 2
		heap.Fix(&hedges, 0)
	}
	total := 0
	for _, height := range hedges {
		total += height
	}
	return total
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
