/**
 * @param {number[]} leaps
 * @return {number[]}
 */
function movesToLeaveTrack(leaps) {
    const n = leaps.length;
    // The extra slot stands for every place past the track.
    const moves = new Array(n + 1).fill(0);
    for (let square = n - 1; square >= 0; square--) {
        const landing = Math.min(n, square + leaps[square]);
        moves[square] = 1 + Math.min(moves[square + 1], moves[landing]);
    }
    return moves.slice(0, n);
}
