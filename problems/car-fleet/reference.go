func carFleet(target int, position []int, speed []int) int {
	type car struct{ start, pace int }
	cars := make([]car, len(position))
	for i := range cars {
		cars[i] = car{position[i], speed[i]}
	}
	slices.SortFunc(cars, func(a, b car) int { return b.start - a.start })
	fleets := 0
	// When the fleet just ahead arrives.
	slowest := 0.0
	for _, c := range cars {
		arrival := float64(target-c.start) / float64(c.pace)
		if arrival > slowest {
			fleets++
			slowest = arrival
		}
	}
	return fleets
}
