func findOrder(numCourses int, prerequisites [][]int) []int {
	unlocks := make([][]int, numCourses)
	waiting := make([]int, numCourses)
	for _, pair := range prerequisites {
		course, earlier := pair[0], pair[1]
		unlocks[earlier] = append(unlocks[earlier], course)
		waiting[course]++
	}

	// The order is also the queue: it grows as it is read.
	var order []int
	for course, count := range waiting {
		if count == 0 {
			order = append(order, course)
		}
	}
	for next := 0; next < len(order); next++ {
		for _, later := range unlocks[order[next]] {
			waiting[later]--
			if waiting[later] == 0 {
				order = append(order, later)
			}
		}
	}
	// A course on a cycle, or behind one, never joins it.
	if len(order) < numCourses {
		return nil
	}
	return order
}
