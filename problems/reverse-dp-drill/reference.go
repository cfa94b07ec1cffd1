func movesToLeaveTrack(leaps []int) []int {
	end := len(leaps)
	// The extra slot stands for every place past the track.
	moves := make([]int, end+1)
	for square := end - 1; square >= 0; square-- {
		landing := min(end, square+leaps[square])
		moves[square] = 1 + min(moves[square+1], moves[landing])
	}
	return moves[:end]
}
