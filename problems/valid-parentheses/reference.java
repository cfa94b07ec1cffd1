class Solution {
    public boolean isValid(String s) {
        // The closers still owed, with the most urgent on top.
        Deque<Character> owed = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(') {
                owed.push(')');
            } else if (bracket == '[') {
                owed.push(']');
            } else if (bracket == '{') {
                owed.push('}');
            } else if (owed.isEmpty() || owed.pop() != bracket) {
                return false;
            }
        }
        return owed.isEmpty();
    }
}
