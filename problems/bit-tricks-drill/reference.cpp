class Solution {
public:
    int withoutLonelyOneBits(int n) {
        // Each shift lines every digit up with one of its neighbours.
        int besideAOne = (n << 1) | (n >> 1);
        return n & besideAOne;
    }
};
