var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func swimInWater(grid [][]int) int {
	n := len(grid)
	seen := make([]bool, n*n)
	seen[0] = true
	// Every way out of the reached area passes a cell in the heap.
	cells := &minHeap{{height: grid[0][0]}}
	time := 0
	for {
		top := heap.Pop(cells).(cell)
		time = max(time, top.height)
		if top.row == n-1 && top.column == n-1 {
			return time
		}
		for _, step := range steps {
			r, c := top.row+step[0], top.column+step[1]
			if 0 <= r && r < n && 0 <= c && c < n && !seen[r*n+c] {
				seen[r*n+c] = true
				heap.Push(cells, cell{grid[r][c], r, c})
			}
		}
	}
}

type cell struct{ height, row, column int }
type minHeap []cell

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].height < h[j].height }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *minHeap) Push(item any) {
	*h = append(*h, item.(cell))
}

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
