var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func floodFill(image [][]int, sr int, sc int, color int) [][]int {
	rows, columns := len(image), len(image[0])
	old := image[sr][sc]
	// The new colour is the visited mark, so it must differ.
	if old == color {
		return image
	}
	image[sr][sc] = color
	stack := [][2]int{{sr, sc}}
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, step := range steps {
			r, c := cell[0]+step[0], cell[1]+step[1]
			inside := 0 <= r && r < rows && 0 <= c && c < columns
			if inside && image[r][c] == old {
				image[r][c] = color
				stack = append(stack, [2]int{r, c})
			}
		}
	}
	return image
}
