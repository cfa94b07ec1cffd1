class Solution {
    private record Saved(StringBuilder before, int times) {}

    public String decodeString(String s) {
        StringBuilder current = new StringBuilder();
        int count = 0;
        // The text and the count in front of each open bracket.
        Deque<Saved> stack = new ArrayDeque<>();
        for (char c : s.toCharArray()) {
            if (Character.isDigit(c)) {
                count = count * 10 + (c - '0');
            } else if (c == '[') {
                stack.push(new Saved(current, count));
                current = new StringBuilder();
                count = 0;
            } else if (c == ']') {
                Saved saved = stack.pop();
                String copies = current.toString().repeat(saved.times());
                current = saved.before().append(copies);
            } else {
                current.append(c);
            }
        }
        return current.toString();
    }
}
