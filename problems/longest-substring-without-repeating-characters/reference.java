class Solution {
    public int lengthOfLongestSubstring(String s) {
        Map<Character, Integer> lastSeen = new HashMap<>();
        int left = 0, longest = 0;
        for (int right = 0; right < s.length(); right++) {
            char character = s.charAt(right);
            if (lastSeen.containsKey(character)) {
                // A copy behind the window must not pull it back.
                left = Math.max(left, lastSeen.get(character) + 1);
            }
            lastSeen.put(character, right);
            longest = Math.max(longest, right - left + 1);
        }
        return longest;
    }
}
