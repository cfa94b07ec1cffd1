func minMeetingRooms(intervals [][]int) int {
	type event struct{ time, change int }
	var events []event
	for _, meeting := range intervals {
		events = append(events, event{meeting[0], 1})
		events = append(events, event{meeting[1], -1})
	}
	// At equal times -1 sorts first, so a room is freed before it is
	// wanted.
	slices.SortFunc(events, func(a, b event) int {
		return cmp.Or(a.time-b.time, a.change-b.change)
	})
	inUse, most := 0, 0
	for _, each := range events {
		inUse += each.change
		most = max(most, inUse)
	}
	return most
}
