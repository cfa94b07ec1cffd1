class Solution {
    public int lengthOfLIS(int[] nums) {
        // tails[k] is the smallest value that ends a rising sequence of
        // k + 1 items.
        int[] tails = new int[nums.length];
        int length = 0;
        for (int num : nums) {
            int place = Arrays.binarySearch(tails, 0, length, num);
            // A missing value gives -(the place where it belongs) - 1.
            if (place < 0) place = -place - 1;
            tails[place] = num;
            if (place == length) length++;
        }
        return length;
    }
}
