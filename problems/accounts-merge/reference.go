func accountsMerge(accounts [][]string) [][]string {
	parent := make([]int, len(accounts))
	find := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]]
			node = parent[node]
		}
		return node
	}

	// The first account that lists each email.
	owner := map[string]int{}
	for index, account := range accounts {
		parent[index] = index
		for _, email := range account[1:] {
			if first, known := owner[email]; known {
				parent[find(index)] = find(first)
			} else {
				owner[email] = index
			}
		}
	}

	groups := map[int][]string{}
	for email, index := range owner {
		root := find(index)
		groups[root] = append(groups[root], email)
	}
	var people [][]string
	for root, emails := range groups {
		slices.Sort(emails)
		name := accounts[root][0]
		people = append(people, append([]string{name}, emails...))
	}
	return people
}
