// A value, with the minimum of it and everything below it.
type pair struct{ val, least int }

type MinStack struct {
	pairs []pair
}

func Constructor() MinStack {
	return MinStack{}
}

func (s *MinStack) Push(val int) {
	least := val
	if len(s.pairs) > 0 {
		least = min(val, s.GetMin())
	}
	s.pairs = append(s.pairs, pair{val, least})
}

func (s *MinStack) Pop() {
	s.pairs = s.pairs[:len(s.pairs)-1]
}

func (s *MinStack) Top() int {
	return s.pairs[len(s.pairs)-1].val
}

func (s *MinStack) GetMin() int {
	return s.pairs[len(s.pairs)-1].least
}
