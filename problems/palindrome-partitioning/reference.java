class Solution {
    public List<List<String>> partition(String s) {
        List<List<String>> found = new ArrayList<>();
        extend(s, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(String s, int start, List<String> pieces,
            List<List<String>> found) {
        if (start == s.length()) {
            // A copy, since `pieces` will change.
            found.add(new ArrayList<>(pieces));
            return;
        }
        for (int end = start; end < s.length(); end++) {
            // If this piece is no palindrome, a longer one may still be.
            if (!isPalindrome(s, start, end)) continue;
            pieces.add(s.substring(start, end + 1));
            extend(s, end + 1, pieces, found);
            pieces.remove(pieces.size() - 1);
        }
    }

    private boolean isPalindrome(String s, int left, int right) {
        while (left < right) {
            if (s.charAt(left++) != s.charAt(right--)) return false;
        }
        return true;
    }
}
