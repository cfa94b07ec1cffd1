func minInterval(intervals [][]int, queries []int) []int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[0] - b[0] })
	order := make([]int, len(queries))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return queries[a] - queries[b]
	})
	answers := make([]int, len(queries))
	started, next := entryHeap{}, 0
	for _, i := range order {
		query := queries[i]
		for next < len(intervals) && intervals[next][0] <= query {
			left, right := intervals[next][0], intervals[next][1]
			heap.Push(&started, entry{right - left + 1, right})
			next++
		}
		// An interval that has ended is no use to later queries either.
		for len(started) > 0 && started[0].right < query {
			heap.Pop(&started)
		}
		answers[i] = -1
		if len(started) > 0 {
			answers[i] = started[0].size
		}
	}
	return answers
}

type entry struct{ size, right int }

type entryHeap []entry

func (h entryHeap) Len() int           { return len(h) }
func (h entryHeap) Less(i, j int) bool { return h[i].size < h[j].size }
func (h entryHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *entryHeap) Push(item any) {
	*h = append(*h, item.(entry))
}

func (h *entryHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
