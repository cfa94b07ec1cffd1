func findItinerary(tickets [][]string) []string {
	unused := map[string][]string{}
	for _, ticket := range tickets {
		unused[ticket[0]] = append(unused[ticket[0]], ticket[1])
	}
	for _, destinations := range unused {
		slices.Sort(destinations)
	}

	// An airport with no ticket left ends what remains of the trip.
	stack := []string{"JFK"}
	var route []string
	for len(stack) > 0 {
		airport := stack[len(stack)-1]
		if destinations := unused[airport]; len(destinations) > 0 {
			stack = append(stack, destinations[0])
			unused[airport] = destinations[1:]
		} else {
			route = append(route, airport)
			stack = stack[:len(stack)-1]
		}
	}
	slices.Reverse(route)
	return route
}
