class Solution {
    public boolean canJump(int[] nums) {
        // A jump may be cut short, so every index up to here is reachable.
        int reach = 0;
        for (int i = 0; i < nums.length; i++) {
            if (i > reach) return false;
            reach = Math.max(reach, i + nums[i]);
        }
        return true;
    }
}
