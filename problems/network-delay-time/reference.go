func networkDelayTime(times [][]int, n int, k int) int {
	graph := make([][][]int, n+1)
	for _, link := range times {
		graph[link[0]] = append(graph[link[0]], link)
	}

	reached := map[int]bool{}
	arrivals := &minHeap{{time: 0, node: k}}
	last := 0
	for arrivals.Len() > 0 {
		top := heap.Pop(arrivals).(arrival)
		// Only the first arrival at a computer counts.
		if reached[top.node] {
			continue
		}
		reached[top.node] = true
		last = top.time
		for _, link := range graph[top.node] {
			next := arrival{top.time + link[2], link[1]}
			heap.Push(arrivals, next)
		}
	}
	if len(reached) < n {
		return -1
	}
	return last
}

type arrival struct{ time, node int }
type minHeap []arrival

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].time < h[j].time }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *minHeap) Push(item any) {
	*h = append(*h, item.(arrival))
}

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
