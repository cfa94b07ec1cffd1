var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func pacificAtlantic(heights [][]int) [][]int {
	pacific := drains(heights, 0, 0)
	atlantic := drains(heights, len(heights)-1, len(heights[0])-1)
	var both [][]int
	for r := range heights {
		for c := range heights[r] {
			if pacific[r][c] && atlantic[r][c] {
				both = append(both, []int{r, c})
			}
		}
	}
	return both
}

// drains tells which cells drain into the ocean whose shore is this row
// and this column.
func drains(heights [][]int, shoreRow, shoreColumn int) [][]bool {
	rows, columns := len(heights), len(heights[0])
	reached := make([][]bool, rows)
	for r := range reached {
		reached[r] = make([]bool, columns)
	}
	var climb func(r, c, from int)
	climb = func(r, c, from int) {
		inside := 0 <= r && r < rows && 0 <= c && c < columns
		// Against the flow, so never downhill.
		if !inside || reached[r][c] || heights[r][c] < from {
			return
		}
		reached[r][c] = true
		for _, step := range steps {
			climb(r+step[0], c+step[1], heights[r][c])
		}
	}
	for r := range rows {
		climb(r, shoreColumn, 0)
	}
	for c := range columns {
		climb(shoreRow, c, 0)
	}
	return reached
}
