class Solution {
    public int[] scaleUp(int base, int[] digits, int factor) {
        List<Integer> result = new ArrayList<>();
        int carry = 0;
        // Go on while there are digits or a carry.
        for (int i = 0; i < digits.length || carry > 0; i++) {
            int digit = i < digits.length ? digits[i] : 0;
            int total = digit * factor + carry;
            result.add(total % base);
            carry = total / base;
        }
        return result.stream().mapToInt(Integer::intValue).toArray();
    }
}
