class Solution {
public:
    vector<int> movesToLeaveTrack(vector<int>& leaps) {
        int n = leaps.size();
        // The extra slot stands for every place past the track.
        vector<int> moves(n + 1);
        for (int square = n - 1; square >= 0; square--) {
            int landing = min(n, square + leaps[square]);
            moves[square] = 1 + min(moves[square + 1], moves[landing]);
        }
        moves.pop_back();
        return moves;
    }
};
