func lowestThirdSums(nums []int) []int {
	// low stores its items negated, which makes it a max-heap.
	low, high := &minHeap{}, &minHeap{}
	total, sums := 0, make([]int, len(nums))
	for i, num := range nums {
		// Order: only the largest of low crosses to high.
		heap.Push(low, -num)
		largest := -heap.Pop(low).(int)
		heap.Push(high, largest)
		total += num - largest
		// Size: low takes one back if it is too small.
		if low.Len() < (i+1)/3 {
			smallest := heap.Pop(high).(int)
			heap.Push(low, -smallest)
			total += smallest
		}
		sums[i] = total
	}
	return sums
}

type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(int)) }

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
