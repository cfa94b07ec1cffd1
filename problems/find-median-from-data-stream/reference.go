type MedianFinder struct {
	// The smaller half, negated so that its largest is on top. It also
	// holds the middle number when the count is odd.
	lower minHeap
	upper minHeap
}

func Constructor() MedianFinder {
	return MedianFinder{}
}

func (m *MedianFinder) AddNum(num int) {
	// Only the largest of the smaller half crosses over, so the halves
	// never overlap.
	heap.Push(&m.lower, -num)
	heap.Push(&m.upper, -heap.Pop(&m.lower).(int))
	if len(m.upper) > len(m.lower) {
		heap.Push(&m.lower, -heap.Pop(&m.upper).(int))
	}
}

func (m *MedianFinder) FindMedian() float64 {
	if len(m.lower) > len(m.upper) {
		return float64(-m.lower[0])
	}
	return float64(m.upper[0]-m.lower[0]) / 2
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
