func canFinish(numCourses int, prerequisites [][]int) bool {
	unlocks := make([][]int, numCourses)
	waiting := make([]int, numCourses)
	for _, pair := range prerequisites {
		unlocks[pair[1]] = append(unlocks[pair[1]], pair[0])
		waiting[pair[0]]++
	}

	// A course on a cycle, or behind one, never becomes ready.
	var ready []int
	for course, count := range waiting {
		if count == 0 {
			ready = append(ready, course)
		}
	}
	for i := 0; i < len(ready); i++ {
		for _, next := range unlocks[ready[i]] {
			waiting[next]--
			if waiting[next] == 0 {
				ready = append(ready, next)
			}
		}
	}
	return len(ready) == numCourses
}
