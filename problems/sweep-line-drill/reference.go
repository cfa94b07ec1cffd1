func minutesCovered(shifts [][]int, k int) int {
	type event struct{ time, change int }
	var events []event
	for _, shift := range shifts {
		events = append(events, event{shift[0], 1}, event{shift[1], -1})
	}
	slices.SortFunc(events, func(a, b event) int {
		return a.time - b.time
	})

	minutes, count, previous := 0, 0, 0
	for _, e := range events {
		// The count has not changed since the previous event.
		if count >= k {
			minutes += e.time - previous
		}
		count += e.change
		previous = e.time
	}
	return minutes
}
