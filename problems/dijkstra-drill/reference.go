func hutCosts(heights []int, trails [][]int) []int {
	type edge struct{ next, weight int }
	graph := make([][]edge, len(heights))
	for _, trail := range trails {
		a, b := trail[0], trail[1]
		rise := heights[a] - heights[b]
		graph[a] = append(graph[a], edge{b, rise * rise})
		graph[b] = append(graph[b], edge{a, rise * rise})
	}

	dist := make([]int, len(heights))
	for node := range dist {
		dist[node] = math.MaxInt
	}
	dist[0] = 0
	entries := &minHeap{{cost: 0, node: 0}}
	for entries.Len() > 0 {
		top := heap.Pop(entries).(entry)
		if top.cost > dist[top.node] {
			continue // Out of date: a cheaper route was found.
		}
		for _, e := range graph[top.node] {
			if cost := top.cost + e.weight; cost < dist[e.next] {
				dist[e.next] = cost
				heap.Push(entries, entry{cost, e.next})
			}
		}
	}
	for node := range dist {
		if dist[node] == math.MaxInt {
			dist[node] = -1
		}
	}
	return dist
}

type entry struct{ cost, node int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *minHeap) Push(item any) {
	*h = append(*h, item.(entry))
}

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
