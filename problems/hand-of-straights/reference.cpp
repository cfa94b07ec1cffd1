class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> counts;
        for (int card : hand) counts[card]++;
        sort(hand.begin(), hand.end());
        for (int first : hand) {
            if (counts[first] == 0) continue;
            // The smallest card left must start a straight.
            for (int card = first; card < first + groupSize; card++) {
                if (counts[card] == 0) return false;
                counts[card]--;
            }
        }
        return true;
    }
};
