type DetectSquares struct {
	copies map[[2]int]int
}

func Constructor() DetectSquares {
	return DetectSquares{map[[2]int]int{}}
}

func (d *DetectSquares) Add(point []int) {
	d.copies[[2]int{point[0], point[1]}]++
}

func (d *DetectSquares) Count(point []int) int {
	x, y, total := point[0], point[1], 0
	for corner, opposite := range d.copies {
		px, py := corner[0], corner[1]
		// The opposite corner fixes the other two.
		if px != x && (px-x == py-y || px-x == y-py) {
			others := d.copies[[2]int{x, py}] * d.copies[[2]int{px, y}]
			total += opposite * others
		}
	}
	return total
}
