class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        // Index i leads to index nums[i]. The cycle starts at the repeat.
        int slow = 0, fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        // slow is whole laps ahead, so these two meet at the entrance.
        int finder = 0;
        while (finder != slow) {
            finder = nums[finder];
            slow = nums[slow];
        }
        return finder;
    }
};
