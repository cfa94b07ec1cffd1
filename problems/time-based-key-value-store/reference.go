type version struct {
	timestamp int
	value     string
}

type TimeMap struct {
	// Timestamps only rise, so each list stays sorted.
	history map[string][]version
}

func Constructor() TimeMap {
	return TimeMap{history: map[string][]version{}}
}

func (m *TimeMap) Set(key string, value string, timestamp int) {
	m.history[key] = append(m.history[key], version{timestamp, value})
}

func (m *TimeMap) Get(key string, timestamp int) string {
	versions := m.history[key]
	// A binary search for the first version that is too late.
	low := sort.Search(len(versions), func(i int) bool {
		return versions[i].timestamp > timestamp
	})
	if low == 0 {
		return ""
	}
	return versions[low-1].value
}
