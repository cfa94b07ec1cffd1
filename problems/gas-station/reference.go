func canCompleteCircuit(gas []int, cost []int) int {
	start, tank, total := 0, 0, 0
	for i := range gas {
		gain := gas[i] - cost[i]
		total += gain
		tank += gain
		if tank < 0 {
			// No station from start to i can get past here.
			start, tank = i+1, 0
		}
	}
	if total < 0 {
		return -1
	}
	return start
}
