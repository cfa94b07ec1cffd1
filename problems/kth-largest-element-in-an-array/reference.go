func findKthLargest(nums []int, k int) int {
	// The k largest so far, with the smallest of them on top.
	var largest minHeap
	for _, num := range nums {
		heap.Push(&largest, num)
		if len(largest) > k {
			heap.Pop(&largest)
		}
	}
	return largest[0]
}

type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *minHeap) Push(item any) {
	*h = append(*h, item.(int))
}

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
