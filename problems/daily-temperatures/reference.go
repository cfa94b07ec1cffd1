func dailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	// The days with no warmer day yet. The coldest is on top.
	var waiting []int
	for today, temperature := range temperatures {
		for len(waiting) > 0 {
			day := waiting[len(waiting)-1]
			if temperatures[day] >= temperature {
				break
			}
			waits[day] = today - day
			waiting = waiting[:len(waiting)-1]
		}
		waiting = append(waiting, today)
	}
	return waits
}
