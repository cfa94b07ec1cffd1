class Solution {
    public boolean isPalindrome(String s) {
        int left = 0, right = s.length() - 1;
        // One step a turn, so that this test keeps both indexes in range.
        while (left < right) {
            char first = Character.toLowerCase(s.charAt(left));
            char last = Character.toLowerCase(s.charAt(right));
            if (!Character.isLetterOrDigit(first)) {
                left++;
            } else if (!Character.isLetterOrDigit(last)) {
                right--;
            } else if (first == last) {
                left++;
                right--;
            } else {
                return false;
            }
        }
        return true;
    }
}
