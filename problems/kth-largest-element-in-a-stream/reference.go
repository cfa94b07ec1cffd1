type KthLargest struct {
	k int
	// The k largest numbers, with the smallest of them on top.
	largest minHeap
}

func Constructor(k int, nums []int) KthLargest {
	stream := KthLargest{k: k}
	for _, num := range nums {
		stream.Add(num)
	}
	return stream
}

func (s *KthLargest) Add(val int) int {
	heap.Push(&s.largest, val)
	if len(s.largest) > s.k {
		heap.Pop(&s.largest)
	}
	return s.largest[0]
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
