class Solution {
    public boolean isHappy(int n) {
        Set<Integer> seen = new HashSet<>();
        // add gives false for a repeat, which means a cycle.
        while (n != 1 && seen.add(n)) {
            int sum = 0;
            for (; n > 0; n /= 10) {
                int digit = n % 10;
                sum += digit * digit;
            }
            n = sum;
        }
        return n == 1;
    }
}
