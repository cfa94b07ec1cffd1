func orderByAge(ages []int) []int {
	// The keys 0 to 120 need 121 buckets.
	buckets := make([][]int, 121)
	for i, age := range ages {
		buckets[age] = append(buckets[age], i)
	}
	var order []int
	for _, bucket := range buckets {
		order = append(order, bucket...)
	}
	return order
}
