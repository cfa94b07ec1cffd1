func kClosest(points [][]int, k int) [][]int {
	// The farthest point kept is on top, ready to leave.
	var closest maxHeap
	for _, point := range points {
		heap.Push(&closest, point)
		if len(closest) > k {
			heap.Pop(&closest)
		}
	}
	return closest
}

func squared(point []int) int {
	return point[0]*point[0] + point[1]*point[1]
}

type maxHeap [][]int

func (h maxHeap) Len() int      { return len(h) }
func (h maxHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h maxHeap) Less(i, j int) bool {
	return squared(h[i]) > squared(h[j])
}

func (h *maxHeap) Push(item any) {
	*h = append(*h, item.([]int))
}

func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
